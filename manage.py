#!/usr/bin/env python3
"""Run Gamehall's commands from a checkout."""

from config.cli import main

if __name__ == "__main__":
    main()

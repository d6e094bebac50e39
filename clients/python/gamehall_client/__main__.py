"""`python -m gamehall_client` is `gamehall-bot`."""

from gamehall_client.runner import main

main()

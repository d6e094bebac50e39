"""Running the server: `serve`, daphne and uvicorn, probes, backups and the database connection."""

"""Running the application: the port, the processes, and daphne or uvicorn inside each."""

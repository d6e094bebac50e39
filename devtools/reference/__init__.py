"""The API reference at /docs/, generated from the types that the server reads and sends."""

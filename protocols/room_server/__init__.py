"""The room-server protocol: one set of handlers behind Socket.IO and /ws/rooms."""

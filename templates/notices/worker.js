importScripts("{% load static %}{% static 'notices/worker.js' %}");

"""A line between a page and its socket that a test can cut."""


class Network:
    """While it is down, every frame is lost."""

    def __init__(self, page, is_down=False):
        self.is_down = is_down
        self._browser = None
        page.route_web_socket("**/ws/play", self._connect)

    def _connect(self, browser):
        self._browser, server = browser, browser.connect_to_server()
        browser.on_message(lambda frame: self.is_down or server.send(frame))
        server.on_message(lambda frame: self.is_down or browser.send(frame))

    def come_back(self):
        self.is_down = False
        if self._browser:
            self._browser.close()

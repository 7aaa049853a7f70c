"""Someone at the keyboard of Chromium or Firefox. Playwright cannot drive a system's Firefox."""

import os
import shutil

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

PROGRAMS = {
    "chromium": ("chromedriver", ["chromium", "google-chrome"]),
    "firefox": ("geckodriver", ["firefox-esr", "firefox"]),
}
PATIENCE = 60


def start(name):
    """None if the browser or its driver is not on PATH."""
    driver_name, browsers = PROGRAMS[name]
    driver, browser = shutil.which(driver_name), next(filter(None, map(shutil.which, browsers)), 0)
    if not (driver and browser):
        return None
    if name == "firefox":
        options = webdriver.FirefoxOptions()
        options.add_argument("--headless")
        options.binary_location = os.path.realpath(browser)
        return webdriver.Firefox(options, webdriver.FirefoxService(driver))
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in ("--headless", "--disable-background-networking", "--disable-component-update"):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


class Visitor:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def open(self, path="", width=1280):
        self.driver.set_window_size(width, 900)
        self.driver.get(self.site + path)

    def until(self, holds):
        passing = [StaleElementReferenceException]
        return WebDriverWait(self.driver, PATIENCE, 0.1, passing).until(lambda _: holds())

    def shown(self, selector):
        visible = (
            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
        )
        return self.driver.execute_script(visible, selector)

    def first(self, selector):
        return self.until(lambda: self.shown(selector))[0]

    def reads(self, selector, text):
        return self.until(lambda: any(text in one.text for one in self.shown(selector)))

    def leads_to(self, selector, path):
        """The first link that is shown."""
        return self.until(lambda: path in self.first(selector).get_attribute("href"))

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(
            Keys.CONTROL
        ).perform()

    def paste(self, text):
        """Through the real clipboard, into whatever has the focus."""
        copies = """
            const text = arguments[0];
            addEventListener("copy", (event) => {
              event.clipboardData.setData("text/plain", text);
              event.preventDefault();
            }, {once: true});
        """
        self.driver.execute_script(copies, text)
        self.control("c")
        self.control("v")

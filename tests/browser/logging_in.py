"""Handing a browser the login of a visitor who was set up without one."""


def log_in_as(page, visitor, site):
    cookie = visitor.client.get_cookie("tutor_session").value
    page.context.add_cookies([{"name": "tutor_session", "value": cookie, "url": site}])

"""The start page: continuing a campaign, trying the demo, and making a new one."""

from hexmarch.web.routes.start import campaigns, generated, recovery

routes = [*campaigns.routes, *generated.routes, *recovery.routes]

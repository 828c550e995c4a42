"""Reading the players' map in a test, as their screen is given it."""

from hexmarch import Member

RANGER = Member("Rhea", 10, 6, survival=2, traits=frozenset({"navigator", "ranger"}))
WARDEN = Member("Wen", 10, 6, survival=2, traits=frozenset({"navigator", "warden"}))


def charted(campaign):
    """Each hex by its number."""
    return {hex["number"]: hex for _, hex in campaign.view()["rows"].get("hexes", ())}


def terrains(campaign):
    return {number: hex.get("terrain") for number, hex in charted(campaign).items()}


def names_in(campaign, number):
    hex = charted(campaign).get(number, {})
    return [place["name"] for place in (*hex.get("places", ()), *hex.get("signs", ()))]


def token(campaign):
    return campaign.view()["parts"]["token"]["number"]


def stray(campaign, heading="S", d6=3):
    """Set out one way and go another: south-east, unless the die says otherwise."""
    campaign.travel(heading, push=True, rolls=["lost", d6])
    assert campaign.status().lost

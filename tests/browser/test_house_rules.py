"""The Rules tab."""

from playwright.sync_api import expect

from hexmarch.play.orders.house_rules import SetRules
from hexmarch.rules.loading import preset
from tests.browser.screen import open_tab


def test_a_setting_is_changed_refused_by_its_label_and_put_back(begin, gm):
    campaign = begin("p f")
    page = gm(campaign)
    tab = open_tab(page, "Rules")
    tab.get_by_role("searchbox", name="Find a setting").fill("forest")
    expect(tab.get_by_label("Terrain, Forest, Hours to cross")).to_have_count(0)
    dc = tab.get_by_label("Terrain, Forest, Navigation DC").first
    dc.fill("2.5")
    dc.press("Enter")
    expect(page.get_by_text("“Terrain › Forest › Navigation DC” must be a whole")).to_be_visible()
    dc.fill("15")
    dc.press("Enter")
    tab.get_by_role("button", name="Put them all back").click()
    expect(dc).to_have_value("12")


def test_a_switch_names_the_house_rule_that_would_go_and_waits_for_leave(begin, gm):
    campaign = begin("p f")
    campaign.order(SetRules({"navigation.lost_by": "3"}))
    page = gm(campaign)
    tab = open_tab(page, "Rules")
    for answer, rules in (("Cancel", "combined"), ("Go ahead", "bleak-forest")):
        tab.get_by_role("button", name="Switch…").click()
        page.get_by_label("Rule set").select_option("bleak-forest")
        page.get_by_role("button", name="Use these rules").click()
        asking = page.get_by_role("dialog", name="Some of your own work would go")
        expect(asking).to_contain_text("Navigation › Lost on failing by (3)")
        asking.get_by_role("button", name=answer).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(tab.get_by_text(preset(rules).title, exact=True)).to_be_visible()
        assert campaign.rules.name == rules


def test_factions_and_activities_are_offered_under_rules_without_tiers(begin, gm):
    page = gm(begin("p f", rules="three-mile"))
    expect(page.get_by_role("button", name="Activity…")).to_be_visible()
    expect(open_tab(page, "World").get_by_text("Factions", exact=True)).to_be_visible()

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from hexmarch import Member
from hexmarch.play.encounter.state import Foes
from hexmarch.play.orders.encounter import EndEncounter, StartEncounter
from hexmarch.play.orders.expedition import Remind
from hexmarch.rules.loading import preset
from tests.browser.screen import delayed, drag_hexes, open_tab, settle, until
from tests.encounter.field import MIRA, OSK, WOLVES, field, meet, token
from tests.support import HOUR, all_of

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def campaign(begin):
    return begin(all_of("p"), start="0505", party=[MIRA, Member("Osk", filled=7)])


def press(page, name, **options):
    page.get_by_role("button", name=name, **options).click()


def pixel(page, metres):
    """Where a spot of the encounter is in the window."""
    settle(page)
    return page.evaluate(
        """async (metres) => {
            const { onMap } = await import("/static/encounter/field.js");
            const { x, y } = onMap(hexmarch.view, hexmarch.part("encounter"), metres);
            const box = hexmarch.mapElement.getBoundingClientRect();
            const [across, down] = hexmarch.view.camera.toScreen([x, y]);
            return [box.x + across, box.y + down];
        }""",
        metres,
    )


def drag(page, start, end):
    page.mouse.move(*pixel(page, start))
    page.mouse.down()
    page.mouse.move(*pixel(page, end), steps=3)
    page.mouse.up()


def test_one_click_changes_the_tier_travelled_and_the_token_stays_where_it_had_walked(gm, campaign):
    campaign.order(Remind("Stop", after="80m"))
    campaign.travel("N", rolls=[20])
    page = gm(campaign)
    where = "hexmarch.view.land.grid.centre(hexmarch.status.point)"
    before = page.evaluate(where)
    assert before != page.evaluate("hexmarch.view.land.grid.centre(hexmarch.position)")
    press(page, "Travel on the operational tier")
    until(page, "hexmarch.status.tier === 'operational' && hexmarch.view.depth === 1")
    assert page.evaluate(where) == before
    assert page.evaluate("hexmarch.view.land.grid.centre(hexmarch.position)") == before


def test_looking_at_a_tier_is_not_travelling_on_it(gm, campaign):
    page = gm(campaign)
    ladder = page.get_by_role("group", name="Tiers")
    for _ in range(2):
        page.keyboard.press("]")
    expect(ladder.get_by_role("button", pressed=True)).to_contain_text("500 m")
    assert campaign.status().tier == "overland"
    press(page, "Travel on this tier")
    page.get_by_role("switch", name="Careful").check()
    page.keyboard.press("w")
    until(page, "hexmarch.status.elapsed_s === 600")
    page.get_by_role("group", name="Trail").get_by_role("button", name="0505", exact=True).click()
    expect(ladder.get_by_role("button", pressed=True)).to_contain_text("8 km")
    assert campaign.status().tier == "exploration"


def test_the_wheel_zooms_through_all_five_tiers_and_back(gm, campaign):
    page = gm(campaign)
    page.mouse.move(450, 400)
    seen = []
    for turn in [-240] * 26 + [240] * 26:
        page.mouse.wheel(0, turn)
        seen.append(page.evaluate("hexmarch.view.depth"))
    assert list(dict.fromkeys(seen)) == [0, 1, 2, 3, 4]
    assert (seen[-1], campaign.status().tier) == (0, "overland")


def test_a_tactical_tier_offers_the_modes(gm, campaign):
    campaign.zoom("encounter")
    page = gm(campaign)
    press(page, "Run", exact=True)
    page.keyboard.press("w")
    until(page, "hexmarch.status.elapsed_s === 11 * 6")
    campaign.zoom("operational")
    until(page, "hexmarch.view.depth === 1")
    page.keyboard.press("w")
    until(page, "hexmarch.status.elapsed_s === 66 + 2250")  # 125 m of the 2 km are behind it.


def test_an_activity_fills_the_watches(gm, campaign):
    campaign.wait("3h")
    page = gm(campaign)
    page.keyboard.press("l")
    page.get_by_label("How long").fill("2 marks")
    press(page, "Repairs")
    expect(page.get_by_label("Watch 1: waiting 3 h, repairs 1 h")).to_be_visible()
    expect(page.get_by_label("Watch 2: repairs 1 h")).to_be_visible()
    assert campaign.status().elapsed_s == 5 * HOUR


def test_a_rule_set_without_tiers_offers_only_what_needs_none(gm, begin):
    page = gm(begin(all_of("p"), rules="three-mile"))
    for absent in ("Tiers", "Today"):
        expect(page.get_by_role("group", name=absent)).to_have_count(0)
    expect(page.get_by_role("button", name="Activity…")).to_be_visible()
    expect(open_tab(page, "World").get_by_role("heading", name="Factions")).to_be_visible()
    expect(open_tab(page, "Rules").get_by_text("no tiers")).to_be_visible()
    expect(open_tab(page, "Party").get_by_text("Mounts and vehicles")).to_be_visible()


def test_a_pony_is_bought_loaded_left_and_collected(gm, campaign):
    page = gm(campaign)
    panel = open_tab(page, "Party")
    press(page, "Buy…")
    page.get_by_label("Kind").select_option("pony")
    page.get_by_role("dialog").get_by_label("Name").fill(MARKUP)
    press(page, "Buy", exact=True)
    expect(panel.get_by_text("Osk: 1 slot less makes 4 km/h")).to_be_visible()
    press(page, "Move load…")
    press(page, "Move", exact=True)
    expect(panel.get_by_text("1 of 12 slots")).to_be_visible()
    assert campaign.status().speed_kmh == 4
    panel.get_by_label(f"Rider for {MARKUP}").select_option("Mira")
    expect(panel.get_by_text("11 of 12 slots")).to_be_visible()
    press(page, f"Edit {MARKUP}")
    press(page, "Leave here")
    press(page, "Collect")
    expect(panel.get_by_text("1 of 12 slots", exact=True)).to_be_visible()


def test_horses_for_the_whole_party_are_bought_at_once(gm, campaign):
    page = gm(campaign)
    open_tab(page, "Party")
    press(page, "Buy…")
    page.get_by_label("Rider").select_option(label="All on foot")
    press(page, "Buy", exact=True)
    expect(page.get_by_role("dialog")).to_be_hidden()
    status = campaign.status()
    assert [one.kind for one in status.carriers] == ["riding horse"] * 2
    assert [one.rides for one in status.party] == [one.name for one in status.carriers]


def test_territory_is_brushed_on_and_reaches_the_players_when_revealed(gm, visit, campaign):
    page = gm(campaign)
    players = visit(page.served.player_url)
    open_tab(page, "World")
    press(page, "Add a faction")
    page.get_by_role("dialog").get_by_label("Name").fill("Reavers")
    press(page, "Add", exact=True)
    expect(page.get_by_text("Drag across the hexes.")).to_be_visible()
    drag_hexes(page, "0404", "0406")
    expect(page.get_by_text("3 hexes").first).to_be_visible()
    settle(players)
    assert players.evaluate("hexmarch.rows('territory').entries()") == []
    press(page, "Reveal Reavers")
    until(players, "hexmarch.rows('territory').entries().length === 3")


def test_an_encounter_is_started_walked_in_one_click_and_ended(gm, begin):
    campaign = begin(all_of("p"), start="0505", party=[OSK])
    page = gm(campaign)
    panel = open_tab(page, "Encounter")
    panel.get_by_label("Foes", exact=True).fill(MARKUP)
    panel.get_by_label("How far off, or a roll").fill("125")
    press(page, "Start the encounter")
    expect(panel.get_by_role("heading", name="Distant")).to_be_visible()
    expect(panel.get_by_role("row", name="Walk")).to_contain_text("63")
    panel.get_by_label("Course").select_option(label=f"Toward {MARKUP}")
    press(page, "Play on")
    expect(panel.get_by_role("heading", name="Round 64")).to_be_visible()
    expect(panel.get_by_role("heading", name="Close to 3 m")).to_be_visible()
    press(page, "End", exact=True)
    until(page, "hexmarch.view.depth === 0 && hexmarch.tab.value === 'travel'")
    assert campaign.status().elapsed_s == 63 * 6


def test_a_drag_declares_a_move_or_puts_the_token_there(gm, begin):
    campaign = meet(begin, WOLVES, distance=40)
    page = gm(campaign)
    until(page, "hexmarch.view.depth === 4")
    drag(page, [0, 0], [0, 12])
    until(page, "hexmarch.part('encounter').tokens[0].course")
    page.keyboard.press("n")
    until(page, "hexmarch.part('encounter').round === 2")
    assert token(campaign, "Mira").at == (0, 6)
    drag(page, [40, 0], [0, 6])
    until(page, "hexmarch.part('encounter').tokens[1].course?.token === 'Mira'")
    press(page, "Put there now")
    drag(page, [40, 0], [20, 6])
    expect(page.get_by_text("20 m, near")).to_be_visible()
    assert field(campaign).round == 2


def test_a_fall_is_rolled_with_real_dice(gm, begin):
    campaign = meet(begin)
    page = gm(campaign)
    page.evaluate("hexmarch.asksForDice.value = true")
    press(page, "Fall", exact=True)
    page.get_by_label("Height").fill("10")
    page.get_by_role("dialog").get_by_role("button", name="Fall").click()
    expect(page.get_by_text("Mira falls 10 m: 3d6")).to_be_visible()
    campaign.answer([4, 5, 6])
    expect(page.get_by_text("Vitality 0, Corpus 6")).to_be_visible()


def test_the_players_see_an_ambush_only_once_it_is_sprung(gm, visit, campaign):
    page = gm(campaign)
    players = visit(page.served.player_url)
    campaign.order(StartEncounter((Foes("Troll", hidden=True),), "20"))
    expect(page.get_by_text("The players know nothing of it yet.")).to_be_visible()
    press(page, "All foes")
    settle(players)
    assert players.evaluate("[hexmarch.part('encounter') ?? null, hexmarch.view.depth]") == [
        None,
        0,
    ]
    press(page, "Ambush")
    expect(players.get_by_role("heading", name="Near to 25 m")).to_be_visible()
    expect(players.get_by_text("Surprised")).to_have_count(2)
    until(players, "hexmarch.view.depth === 4")
    press(page, "End", exact=True)
    until(players, "hexmarch.view.depth === 0")


def test_the_reference_page_needs_no_campaign(serve, visit):
    page = visit(serve(None).gm_url)
    page.get_by_role("link", name="Reference").click()
    rounds = page.get_by_role("region", name="Rounds")
    rounds.get_by_label("Base").fill("3")
    expect(rounds.get_by_role("status")).to_contain_text("63 rounds")
    rounds.get_by_label("Mode").select_option("run")
    expect(rounds.get_by_role("status")).to_have_text("Nobody can run at Base 3.")
    fall = page.get_by_role("region", name="A fall")
    fall.get_by_label("Your dice").fill("4 5 6")
    expect(fall.get_by_role("status")).to_contain_text("9 off Vitality, 6 off Corpus")
    crossing = page.get_by_role("region", name="Crossing a hex")
    crossing.get_by_label("Tier").select_option("exploration")
    crossing.get_by_label("Careful").check()
    expect(crossing.get_by_role("status")).to_contain_text("at least 10 min")
    expect(page.get_by_role("row", name="Combat 31.25 m")).to_contain_text("1/128")


def test_the_reference_is_of_the_rules_last_chosen_whichever_answer_comes_last(begin, serve, visit):
    own = begin(all_of("p"), rules=replace(preset("combined"), units="feet"))
    served = serve(own)
    page = visit(served.gm_url)
    page.goto(f"{served.origin}/reference")
    with delayed(page, "**/api/reference?rules=*"):
        page.get_by_label("Rule set").select_option(index=1)
        with page.expect_response("**/api/reference?rules=*"):
            page.get_by_label("Rule set").select_option(index=0)
    expect(page.get_by_role("columnheader", name="mph")).to_be_visible()


def test_an_encounter_that_ends_behind_another_tab_leaves_the_camera_alone(serve, visit, campaign):
    players = visit(serve(campaign).player_url)
    settle(players)
    # A hidden page is given no frames until it is looked at again.
    players.evaluate("""() => {
        const [ask, waiting] = [requestAnimationFrame, []];
        window.requestAnimationFrame = (frame) => -waiting.push(frame);
        window.lookAgain = () => {
            window.requestAnimationFrame = ask;
            for (const frame of waiting) frame();
        };
    }""")
    campaign.order(StartEncounter((Foes("Troll"),), "20"))
    until(players, "hexmarch.part('encounter')")
    campaign.order(EndEncounter())
    until(players, "!hexmarch.part('encounter')")
    players.evaluate("lookAgain()")
    assert players.evaluate("hexmarch.view.depth") == 0

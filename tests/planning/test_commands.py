from tests.commands import answer, refusal, said
from tests.planning.plain import guide
from tests.support import HOUR, all_of


def test_route_gives_the_path_its_time_and_its_odds(begin):
    file = begin(all_of("f"), party=guide(3), start="0505").path
    route = answer("route", file, "5,7")
    assert (route["path"], route["travel_s"]) == (["0505", "0506", "0507"], 8 * HOUR)
    assert route["p_lost"] == 7 / 16
    assert answer("route", file, "0507", "--player")["travel_s"] == 4 * HOUR
    assert "2 hexes, 8 h on the move, 44% chance of getting lost" in said("route", file, "0507")
    assert "0506" not in answer("route", file, "0507", "--avoid", "0506")["path"]


def test_route_says_what_blocks_the_way(begin):
    assert "water takes a boat" in refusal("route", begin("p w p").path, "0103")


def test_reach_lists_hexes_by_band(begin):
    file = begin("p p p p p p").path
    bands = answer("reach", file, "--watches", "2")["bands"]
    assert [band["hexes"] for band in bands] == [["0102", "0103"], ["0104", "0105"]]
    assert "Day 1 (8 h on the move): 4 hexes" in said("reach", file)
    assert "not both" in refusal("reach", file, "--days", "1", "--watches", "1")


def test_forecast_gives_its_figures_a_chart_and_comparisons(begin):
    file = begin(all_of("h")).path
    forecast = answer("forecast", file, "0104", "--trials", "40", "--compare", "horses")
    assert {"mean_travel_s", "p_lost", "p_unfinished", "arrival_s"} <= set(forecast)
    assert [one["trials"] for one in (forecast, *forecast["compared"])] == [40, 40]
    assert "Arrivals:" in said("forecast", file, "0104", "--trials", "40", "--deadline", "3")
    assert "A riding horse each" in said(
        "forecast", file, "0104", "--trials", "9", "--compare", "all"
    )


def test_travel_takes_a_course(begin):
    file = begin(all_of("p"), party=guide(20)).path
    status = answer("travel", file, "0301", "--via", "0104", "--by", "safety", "--camp")
    assert (status["position"], status["elapsed_s"]) == ("0301", 30 * HOUR)

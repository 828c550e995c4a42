"""What the players hear, on a join, of those who were away."""


def retold(campaign):
    return [x.text for _, x in campaign.journal(player=True) if x.kind == "retold"]


def test_a_scout_tells_her_story_on_joining_and_not_before(apart):
    main, scouts = apart()
    scouts.travel("N", rolls=[20])
    scouts.write("For Mira alone.", player=True)
    scouts.travel("S", rolls=[20])
    assert retold(main) == []
    main.parties.join("Scouts")
    assert retold(main) == [
        "Scouts, day 1, 06:00: Mira parts from Main party, as Scouts.",
        "Scouts, day 1, 08:00: The party reaches 0504 (plains) after 2 h.",
        "Scouts, day 1, 10:00: The party reaches 0505 (plains) after 2 h.",
    ]
    main.undo()
    assert retold(main) == []


def test_nothing_is_heard_twice_by_way_of_a_third_party(four):
    main = four()
    main.parties.split("Scouts", "Mira", "Sefa")
    scouts = main.for_party("Scouts")
    scouts.wait("1h")
    scouts.parties.split("Runner", "Sefa")
    main.parties.join("Runner")
    main.parties.join("Scouts")
    assert len([x for x in retold(main) if "parts from Scouts" in x]) == 1
    assert len([x for x in retold(main) if "part from Main party" in x]) == 1

def test_house_rules_outlast_a_switch_of_game_and_each_game_takes_its_own():
    chosen = {"money": "paper", "starting-cash": "2500", "free-parking-pot": "on"}
    setup = Setup("quadopoly", 4, chosen)
    assert setup.with_game("classic").house_rules == chosen
    assert setup.with_game("triopoly").house_rules == {"money": "paper", "starting-cash": "2500"}
    assert setup.with_game("fortnite").house_rules == {}
    assert setup.with_game("fortnite").with_game("quadopoly").house_rules == chosen

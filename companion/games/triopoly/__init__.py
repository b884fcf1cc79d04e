"""Triopoly: three tiers, gas stations, malls and skyscrapers."""

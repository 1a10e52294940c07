"""The standings worked out again, game by game, with none of the site's code.

It knows a target of 15 and the default credits.
"""

from collections import Counter, defaultdict

from tournament.models import Result, Side

KNOCKOUTS = ("knockout", "double_knockout")


def seatings(bracket):
    """(round, match, team numbers, counted games or None, absent); a bye has no match."""
    counted = Result.objects.filter(match__round__bracket=bracket, state="counted")
    results = {match: rest for match, *rest in counted.values_list("match", "games", "absent")}
    teams = defaultdict(list)
    sides = Side.objects.filter(round__bracket=bracket).select_related("round", "match", "team")
    for side in sides.order_by("round__number", "position"):
        teams[side.round, side.match, None if side.match else side.pk].append(side.team.number)
    return [
        (round_, match, numbers, *results.get(match and match.pk, (None, [])))
        for (round_, match, _), numbers in teams.items()
    ]


class Recount:
    def __init__(self, bracket):
        self.bracket, self.tournament = bracket, bracket.tournament
        self.has_credits = bracket.format not in (*KNOCKOUTS, "round_robin")
        # For each team, its matches as (opponent or None, [(own points, points against), …]).
        self.matches = defaultdict(list)
        for round_, match, teams, games, absent in seatings(bracket):
            if match is None and round_.state == "published" and self.has_credits:
                self.matches[teams[0]].append((None, self.like_a_bye(bracket.games)))
            elif games is not None:
                for side in (0, 1):
                    booked = self.booked(games, side, absent)
                    self.matches[teams[side]].append((teams[1 - side], booked))
        self.adjustments = Counter()
        for adjustment in bracket.adjustments.select_related("team"):
            self.adjustments[adjustment.team.number] += adjustment.points

    @staticmethod
    def like_a_bye(games):
        return [(15, 10) if game % 2 == 0 else (10, 15) for game in range(games)]

    def booked(self, games, side, absent):
        booked = [(game[side], game[1 - side]) for game in games]
        booked = [
            (15 + self.tournament.schneider_bonus, 0) if game == (15, 0) else game
            for game in booked
        ]
        if absent and side not in absent and self.has_credits:
            return booked + self.like_a_bye(self.bracket.games - len(booked))
        while absent and not self.is_over(booked):
            booked.append((0, 15) if side in absent else (15, 0))
        return booked

    def is_over(self, games):
        if self.bracket.format in KNOCKOUTS:
            return 2 * max(won(games), len(games) - won(games)) > self.bracket.games
        return len(games) == self.bracket.games

    def games(self, team, among=None):
        matches = self.matches[team]
        return [g for other, games in matches if among is None or other in among for g in games]

    def games_won(self, team):
        return won(self.games(team))

    def points_for(self, team):
        return sum(own for own, _ in self.games(team)) + self.adjustments[team]

    def points_against(self, team):
        return sum(against for _, against in self.games(team))

    def point_difference(self, team):
        return self.points_for(team) - self.points_against(team)

    def matches_won(self, team):
        return sum(2 * won(games) > len(games) for _, games in self.matches[team])

    def buchholz(self, team):
        return sum(self.games_won(other) for other, _ in self.matches[team] if other)

    def rank(self, team, group):
        rank, tied = 1, set(group)
        for criterion in self.tournament.criteria:
            while True:
                values = self.values(criterion, tied)
                rank += sum(value > values[team] for value in values.values())
                before, tied = tied, {other for other in tied if values[other] == values[team]}
                if criterion != "head_to_head" or tied == before:
                    break
        return rank

    def values(self, criterion, tied):
        if criterion != "head_to_head":
            return {team: getattr(self, criterion)(team) for team in tied}
        mutual = {team: self.games(team, among=tied) for team in tied}
        by_games = {team: 2 * won(games) - len(games) for team, games in mutual.items()}
        if len(set(by_games.values())) > 1:
            return by_games
        return {team: sum(a - b for a, b in games) for team, games in mutual.items()}


def won(games):
    return sum(own > against for own, against in games)

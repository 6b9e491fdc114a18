"""A career: four seasons with one body."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bodari.career.calendar import QUARTER, SLICES, Due, Happening, add_sequel
from bodari.career.circuit import DAY_LUCK, Contest, Field, Trainee, as_rivals
from bodari.career.effects import Choice, Effect
from bodari.career.life import Form, Offers, Rumour, Trait, Year
from bodari.career.posing import Pose, Stagecraft, call_outs
from bodari.rules import Action, Body, Outcome, Season, act
from bodari.rules.events import Event
from bodari.rules.orders import Order
from bodari.rules.season import refusal
from bodari.rules.tuning import Tuning
from cabinet.dice import Dice
from cabinet.errors import Refused
from cabinet.language import number, tr


class Ending(StrEnum):
    CLEAN_TITLE = "clean title"
    TITLE = "title"
    PODIUM = "podium"
    FINALIST = "finalist"
    DROPPED = "dropped"
    BANNED = "banned"
    DEAD = "dead"


@dataclass
class Career:
    name: str
    build: str
    seed: int
    edition: int
    #: What its build makes of the tuning, as each season begins.
    tuning: Tuning
    field: Field
    bonuses: dict[Ending, int]
    circuit: tuple[Contest, ...]
    #: What has yet to happen, in order.
    calendar: list[Due]
    offers: Offers
    season: Season
    trainees: list[Trainee]
    stage: int = 0
    clean: bool = True
    money: int = 0
    #: The keys of those that it has.
    held: tuple[str, ...] = ()
    #: This season: the quarters whose job it has done, and the kinds of goods that it has bought.
    worked: tuple[int, ...] = ()
    bought: tuple[str, ...] = ()
    #: The keys of the events that it has answered.
    met: tuple[str, ...] = ()
    #: How many of this season's events have come.
    stretch: int = 0
    #: The rival that the last of them brought a rumour of, if it did.
    talked_of: str = ""
    #: On stage: the rivals that it has yet to stand beside, and the poses that it has struck.
    call_outs: tuple[str, ...] = ()
    struck: tuple[Pose, ...] = ()
    #: In the contests that it has got through.
    places: tuple[int, ...] = ()

    def copy(self) -> "Career":
        return replace(
            self,
            calendar=self.calendar.copy(),
            season=self.season.copy(),
            trainees=[replace(each) for each in self.trainees],
        )

    def trial(self) -> "Career":
        """A copy that gives away nothing of the dice, or of the form and the events to come."""
        trial = self.copy()
        trial.season.dice, trial.calendar = Dice(), []
        return trial

    @property
    def contest(self) -> Contest:
        return self.circuit[self.stage]

    @property
    def is_final(self) -> bool:
        return self.stage + 1 == len(self.circuit)

    @property
    def year(self) -> Year:
        return self.offers.years[self.stage]

    @property
    def form(self) -> Form | None:
        """From the start of the season or the last event, to the next event or the contest."""
        is_on = self.season.turn < self.season.spell.until
        return self.year.forms[self.stretch] if is_on else None

    @property
    def rumour(self) -> Rumour | None:
        return self.year.rumours[self.stretch - 1] if self.talked_of else None

    @property
    def traits(self) -> list[Trait]:
        return [self.offers.traits[key] for key in self.held]

    @property
    def happening(self) -> Happening | None:
        """What must be answered before training goes on."""
        due = [each for each in self.calendar[:1] if each[:2] <= (self.stage, self.season.turn)]
        return due[0].happening if due and not self.season.over else None

    @property
    def choices(self) -> list[Choice]:
        """The answers to what has happened, whether or not it can pay for them."""
        choices = self.happening.choices if self.happening else ()
        return [each for each in choices if each.needs in ("", *self.held)]

    @property
    def jobs(self) -> list[Choice]:
        """For each quarter of this season."""
        wages = sum(each.wages for each in self.traits)
        return [job.with_money(wages) for job in self.year.jobs]

    @property
    def job(self) -> Choice | None:
        """This quarter's, unless it is done or there is no time for it."""
        quarter = self.season.turn // QUARTER
        if self.season.over or quarter in self.worked:
            return None
        job = self.jobs[quarter]
        return job if job.odds[0].slices <= self.season.slices_left else None

    @property
    def goods(self) -> dict[str, Choice]:
        discount = sum(each.discount for each in self.traits)
        unsold = (kind for kind in self.year.goods if kind not in self.bought)
        return {kind: self.year.goods[kind].with_money(-discount) for kind in unsold}

    @property
    def stagecraft(self) -> Stagecraft:
        poses = [*self.offers.poses, *(each.pose for each in self.traits if each.pose)]
        return Stagecraft(poses, sum(each.showmanship for each in self.traits))

    @property
    def called_out(self) -> Trainee:
        """The rival of the next call-out."""
        return next(each for each in self.trainees if each.name == self.call_outs[0])

    @property
    def poses_left(self) -> list[Pose]:
        return [each for each in self.stagecraft.poses if each not in self.struck]

    @property
    def prize(self) -> int:
        """For where it stands, once the contest is over."""
        return sum(self.year.prizes[self.season.place - 1 : self.season.place])

    @property
    def goes_on(self) -> bool:
        """Whether it is between seasons, with a perk to choose."""
        return self.season.over and not (self.call_outs or self.ending)

    @property
    def ending(self) -> Ending | None:
        season = self.season
        if season.outcome in (Outcome.DEAD, Outcome.DISQUALIFIED):
            return Ending.DEAD if season.outcome is Outcome.DEAD else Ending.BANNED
        if not season.over or self.call_outs:
            return None
        if not self.is_final:
            return Ending.DROPPED if season.place > self.contest.qualifies else None
        if season.place == 1:
            return Ending.CLEAN_TITLE if self.clean else Ending.TITLE
        return Ending.PODIUM if season.place <= 3 else Ending.FINALIST

    @property
    def score(self) -> float:
        """100 for each contest got through, the ending's bonus, and the last contest's score."""
        ending = self.ending
        if ending is None or ending in (Ending.DEAD, Ending.BANNED):
            return 100 * self.stage
        return 100 * self.stage + self.bonuses.get(ending, 0) + self.season.score

    def can_pay_for(self, choice: Choice) -> bool:
        return choice.cost <= max(0, self.money)

    def entrants(self, stage: int) -> list[Trainee]:
        followers = {each.rival: each.rival_size for each in self.traits if each.rival}
        return self.field.entrants(stage, followers)

    def fresh_season(self, stage: int, body: Body) -> Season:
        """As that stage's would begin, but with no rivals."""
        contest = self.circuit[stage]
        tuning = replace(self.tuning, doping_limit=contest.doping_limit)
        season = Season(
            self.seed, self.season.dice, body, tuning=tuning, rivals=(), judges=contest.judges
        )
        for trait in self.traits:
            trait.effect.apply(season)
        return season

    def begin_season(self, body: Body) -> None:
        self.trainees = self.entrants(self.stage)
        self.season = self.fresh_season(self.stage, body)
        self.season.rivals = as_rivals(self.trainees)
        self.money += sum(trait.effect.money for trait in self.traits)
        self.worked = self.bought = ()
        self.stretch, self.talked_of = 0, ""
        self._begin_form(self.calendar)

    def act(self, action: Action, count: int = 1) -> list[Event]:
        """As in a classic season, but that it stops when something happens."""
        self._refuse_unless_training()
        events: list[Event] = []
        for _ in range(1 if action is Action.INJECT else count):
            if reason := refusal(self.season, action):
                return [*events, reason]
            events += self._spend_slice(action, count if action is Action.INJECT else 1)
            if self.season.over or self.happening:
                break
        return events

    def follow(self, order: Order) -> None:
        for action in order.actions(self.season):
            self.act(action)
            if self.happening:
                break

    def answer(self, position: int) -> Effect:
        if not self.happening:
            raise Refused("Nothing has happened.")
        effect = self._roll(self.choices[position])
        self.met += (self.calendar.pop(0).happening.key,)
        self.undergo(effect)
        self._meet_event()
        return effect

    def work(self) -> Effect:
        self._refuse_unless_training()
        if not self.job:
            raise Refused(tr("There is no work just now."))
        effect = self._roll(self.job)
        self.worked += (self.season.turn // QUARTER,)
        self.undergo(effect)
        return effect

    def buy(self, kind: str) -> Effect:
        self._refuse_unless_training()
        if kind not in self.goods:
            raise Refused(tr("You have that already, to the end of the season."))
        effect = self._roll(self.goods[kind])
        self.bought += (kind,)
        self.undergo(effect)
        return effect

    def undergo(self, effect: Effect) -> None:
        season = self.season
        effect.apply(season)
        self.money += effect.money
        self.clean &= not effect.doses
        self.held = tuple(key for key in self.held if key != effect.lose)
        if effect.gain and effect.gain not in self.held:
            self.held += (effect.gain,)
            self.undergo(self.offers.traits[effect.gain].effect)
        if effect.then:
            add_sequel(self.calendar, self.offers.sequels[effect.then], self.stage, season.turn)
        for _ in range(min(effect.slices, season.slices_left)):
            self._spend_slice(Action.REST)

    def strike(self, pose: Pose) -> float:
        """Strikes a pose in the next call-out, and returns the points that it wins or loses."""
        season, craft = self.season, self.stagecraft
        if not self.call_outs or pose not in self.poses_left:
            raise Refused("That pose cannot be struck now.")
        rival = self.called_out
        points = craft.points(pose, season.body, rival.body, season.judges)
        if not season.dice.chance(pose.chance / 100):
            points = -pose.flair
        season.favour, rival.favour = season.favour + points, rival.favour - points
        self.call_outs, self.struck = self.call_outs[1:], (*self.struck, pose)
        if not self.call_outs:
            self.struck = ()
            for trainee in self.trainees:
                trainee.favour += season.dice.roll(-DAY_LUCK, DAY_LUCK) / 10
        season.rivals = as_rivals(self.trainees)
        return points

    def next_season(self, perk: str) -> None:
        if not self.goes_on or perk not in self.year.perks:
            raise Refused("There is no next season to go on to with that perk.")
        self.places += (self.season.place,)
        self.money += self.prize
        self.held += (perk,)
        self.stage += 1
        self.calendar = [due for due in self.calendar if due.stage >= self.stage]
        self.begin_season(self.season.body._replace(overtraining=0))

    def _meet_event(self) -> None:
        """Its form and its rumour come first, so that the answer can allow for them."""
        if self.happening and self.year.forms and self.season.spell.until <= self.calendar[0].turn:
            self.stretch += 1
            self._begin_form(self.calendar[1:])
            self._spread_rumour()

    def _begin_form(self, ahead: list[Due]) -> None:
        until = min([*(due.turn for due in ahead if due.stage == self.stage), SLICES])
        for form in self.year.forms[self.stretch :][:1]:
            self.season.spell = form.between(self.season.turn, until)

    def _spread_rumour(self) -> None:
        self.talked_of = ""
        if self.stretch <= len(self.year.rumours) and self.season.turn < 2 * QUARTER:
            rival = self.season.dice.pick(self.trainees)
            size, body = self.year.rumours[self.stretch - 1].size, rival.body
            if not rival.out:
                upper, lower = (max(0.0, half + size) for half in (body.upper, body.lower))
                rival.body, self.talked_of = body._replace(upper=upper, lower=lower), rival.name
                self.season.rivals = as_rivals(self.trainees)

    def _refuse_unless_training(self) -> None:
        if self.happening:
            raise Refused("Something has happened, and needs an answer first.")
        if self.season.over:
            raise Refused("The season is over.")

    def _roll(self, choice: Choice) -> Effect:
        if not self.can_pay_for(choice):
            cost, money = number(choice.cost), number(self.money)
            raise Refused(tr("That takes {cost} mk, and you have {money}.", cost=cost, money=money))
        return choice.roll(self.season.dice)

    def _spend_slice(self, action: Action, doses: int = 1) -> list[Event]:
        season = self.season
        for trainee in self.trainees:
            trainee.train(season.turn, season.dice, self.field.tuning)
        season.rivals = as_rivals(self.trainees)
        self.clean &= action is not Action.INJECT
        events = act(season, action, doses)
        if season.outcome is Outcome.PLACED:
            self.call_outs = call_outs(season, self.contest.qualifies)
        self._meet_event()
        return events

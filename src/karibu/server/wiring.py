"""Makes the parts of one server process, and hands each the others that it needs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from karibu.server.jobs.analysis_queue import AnalysisQueue
from karibu.server.jobs.background import Background
from karibu.server.jobs.bot_queue import BotQueue
from karibu.server.jobs.hint_queue import HintQueue
from karibu.server.jobs.notice_sender import NoticeSender
from karibu.server.jobs.own_bots import OwnBots
from karibu.server.jobs.review_queue import ReviewQueue
from karibu.server.jobs.scheduler import Scheduler
from karibu.server.jobs.tournament_rounds import SWEEP_SECONDS, TournamentRounds
from karibu.server.services.accounts import Accounts
from karibu.server.services.challenging import Challenging
from karibu.server.services.clock import Clock
from karibu.server.services.lobby import Lobby
from karibu.server.services.notices import Notices
from karibu.server.services.polling import Polling
from karibu.server.services.presence import Presence
from karibu.server.services.rates import Rates
from karibu.server.services.seeking import Seeking
from karibu.server.services.studies import Studies
from karibu.server.services.tables import Tables
from karibu.server.services.tournament_watching import TournamentWatching
from karibu.server.services.tournaments import Tournaments
from karibu.server.settings import Settings
from karibu.server.store.tables import Store

NOTICES_AFTER_SECONDS = 6.0
"""After a start, open pages need a moment to connect again. Until then everyone looks away."""


class Services:
    def __init__(self, settings: Settings, store: Store) -> None:
        limits = settings.limits
        self.settings = settings
        self.store = store
        self.rates = Rates(limits)
        self.presence = Presence(store.bus, limits)
        self.tables = Tables(store, self.presence, limits, Clock())
        self.accounts = Accounts(self.tables, self.rates)
        self.notices = Notices(self.tables, settings)
        self.notice_sender = NoticeSender(self.tables, self.notices)
        self.polling = Polling(self.tables)
        self.bots = BotQueue(limits)
        self.own_bots = OwnBots(settings.own_bots, limits)
        self.hints = HintQueue(limits)
        self.analyses = AnalysisQueue(limits)
        self.studies = Studies(self.tables, self.rates)
        self.reviews = ReviewQueue(limits, store.database, self.rates.reviews.spend)
        self.scheduler = Scheduler(self.tables, self.bots, self.own_bots)
        self.lobby = Lobby(self.tables, self.rates, self.scheduler.admit)
        self.seeking = Seeking(self.tables, self.rates)
        self.challenging = Challenging(self.tables, self.rates)
        self.tournaments = Tournaments(self.tables)
        self.tournament_watching = TournamentWatching(self.tables)
        self.rounds = TournamentRounds(self.tables, self.tournaments, self.tournament_watching)
        self.background = Background(self.tables, self.scheduler, self.rates, settings.expire_days)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.background.start()
        self.background.repeat(self.notice_sender.send_due, after=NOTICES_AFTER_SECONDS)
        self.background.repeat(self.rounds.begin_due, after=0)
        self.background.repeat(self.rounds.sweep, after=0, every=SWEEP_SECONDS)
        try:
            yield
        finally:
            await self.analyses.close()
            for part in (self.background, self.reviews, self.scheduler, self.hints, self.bots, self.own_bots):
                await part.close()
            await self.notice_sender.close()
            await self.accounts.close()

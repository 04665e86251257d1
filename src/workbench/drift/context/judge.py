"""Decides the role of any span of a page."""

from workbench.drift.context.code import CodeContext
from workbench.drift.context.layout import Kind
from workbench.drift.context.page import Page
from workbench.drift.context.prose import ProseContext
from workbench.drift.mention import OPERATIONAL, UNDECIDED, Mention, Reason


class Judge:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._contexts: dict[int, CodeContext | ProseContext] = {}

    def reason(self, mention: Mention) -> Reason:
        block = self._page.block_at(mention.start)
        context = self._contexts.get(block.start)
        if context is None:
            reader = CodeContext if block.kind is Kind.CODE else ProseContext
            context = self._contexts[block.start] = reader(self._page, block)
        reason = context.reason(mention)
        if mention.aside and (reason in OPERATIONAL or reason in UNDECIDED):
            return mention.aside
        return reason

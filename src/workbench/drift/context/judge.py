"""Decides the role of any span of a page."""

from workbench.drift.context.code import CodeContext
from workbench.drift.context.layout import Kind
from workbench.drift.context.page import FileText
from workbench.drift.context.prose import ProseContext
from workbench.drift.context.rules import OF_VALUE, RoleRule
from workbench.drift.mention import OPERATIONAL, UNDECIDED, Mention


class RoleJudge:
    def __init__(self, page: FileText) -> None:
        self._page = page
        self._contexts: dict[int, CodeContext | ProseContext] = {}

    def rule(self, mention: Mention) -> RoleRule:
        block = self._page.block_at(mention.start)
        context = self._contexts.get(block.start)
        if context is None:
            reader = CodeContext if block.kind is Kind.CODE else ProseContext
            context = self._contexts[block.start] = reader(self._page, block)
        rule = context.rule(mention)
        if mention.aside and (rule.reason in OPERATIONAL or rule.reason in UNDECIDED):
            return OF_VALUE[mention.aside]
        return rule

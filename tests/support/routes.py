"""Werkzeug takes longer to compile an application's routes than most tests take to run."""

from werkzeug.routing import Rule

_compiled = {}


class RuleCompiledOnce(Rule):
    """It copies the same route of an earlier application. Each application still has rules of its own."""

    def compile(self):
        key = self.rule, self.endpoint, frozenset(self.methods), repr(self.defaults)
        if key not in _compiled:
            super().compile()
            _compiled[key] = dict(vars(self))
        vars(self).update(_compiled[key], map=self.map)

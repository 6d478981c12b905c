"""The checks that any ruleset gets for free: a sound public contract, and random play that breaks nothing."""

from hantei.conformance.contest import Score, contest
from hantei.conformance.contract import contract_faults
from hantei.conformance.presentation import predates_labels
from hantei.conformance.simulation import Report, simulate

__all__ = ["Report", "Score", "contest", "contract_faults", "predates_labels", "simulate"]

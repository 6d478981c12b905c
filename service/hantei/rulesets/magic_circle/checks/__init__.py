"""A check (行動判定), stage by stage: declaration, offers, ruling, roll, hero points and result (MC-1)."""

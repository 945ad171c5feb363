"""Adds a user's list to a shipped one, and parts the two again after a refresh."""

import dataclasses
from collections import Counter
from collections.abc import Hashable, Iterable

from conformance._engine.known.matching import steady
from conformance._engine.known.records import KnownList, Listing


def merged(own: KnownList, shipped: KnownList) -> KnownList:
    """Return what both lists say. A record that the user's list repeats counts once."""
    repeated = Counter(map(identity, own.listings))
    entries = {dataclasses.astuple(listing.entry): listing.entry for listing in own.listings}
    borrowed = []
    for listing in shipped.listings:
        if repeated[key := identity(listing)]:
            repeated[key] -= 1
        elif listing.case not in own.overrides:
            entry = entries.get(dataclasses.astuple(listing.entry), listing.entry)
            borrowed.append(dataclasses.replace(listing, entry=entry, is_shipped=True))
    measured = own.measured | (shipped.measured - own.overrides)
    return KnownList(listings=[*own.listings, *borrowed], measured=measured)


def keep_own_share(
    own: KnownList, whole: KnownList, shipped: KnownList, measured_now: Iterable[str]
) -> None:
    """Make `own` the list that gives `whole` once it is added to the shipped one."""
    gated = whole.gated_ids()
    missing = Counter(map(identity, shipped.listings)) - Counter(map(identity, whole.listings))
    own.overrides = shipped.gated_ids() - gated
    own.overrides.update(each.case for each in shipped.listings if identity(each) in missing)
    still_gated = gated.intersection([*own.gated_ids(), *measured_now])
    own.listings = [
        each for each in whole.listings if not each.is_shipped or each.case in own.overrides
    ]
    own.measured = still_gated - {listing.case for listing in own.listings}


def identity(listing: Listing) -> Hashable:
    """Return what two listings share if one repeats the other."""
    record = steady(listing.record, listing.entry.varying)
    return listing.case, record, frozenset(listing.only_with)

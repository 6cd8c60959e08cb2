package dev.gavel.site.account;

/** An account's address was replaced or removed. Published inside the transaction that did it. */
public record EmailAddressChanged(long accountId) {}

package dev.gavel.site.contest.onsite.lockdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a contest's lockdown.
 *
 * @param ownAddresses whether an account that has an address works only from there
 * @param closesSite whether the rest of the site is closed to entrants in their time
 * @param closesRoom whether it is closed to everyone else in the ranges too, but for staff
 */
record LockdownSettings(
        AddressRanges ranges,
        boolean ownAddresses,
        boolean signInByAddress,
        boolean oneSession,
        boolean closesSite,
        boolean closesRoom) {
    static final LockdownSettings OFF = new LockdownSettings(AddressRanges.ANYWHERE, false, false, false, false, false);

    /** Why an account may not use the contest from this address. */
    Optional<LockdownRefusal> refusalAt(String address, @Nullable String ownAddress) {
        if (!ranges.allow(address)) return Optional.of(LockdownRefusal.OUTSIDE_RANGES);
        return ownAddresses && ownAddress != null && !ownAddress.equals(address)
                ? Optional.of(LockdownRefusal.NOT_OWN_ADDRESS)
                : Optional.empty();
    }

    /** For the audit log. */
    String inWords() {
        List<String> parts = new ArrayList<>();
        if (!ranges.isAnywhere()) parts.add("only from " + String.join(" ", ranges.texts()));
        if (ownAddresses) parts.add("an address for each account");
        if (signInByAddress) parts.add("sign-in by address");
        if (oneSession) parts.add("one session at a time");
        if (closesSite) parts.add("the site is closed to entrants");
        if (closesRoom) parts.add("the site is closed to others in the room");
        return parts.isEmpty() ? "off" : String.join("; ", parts);
    }
}

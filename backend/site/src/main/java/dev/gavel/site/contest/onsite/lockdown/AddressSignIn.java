package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.signin.ContestSessions;
import dev.gavel.site.contest.Contest;
import dev.gavel.site.platform.web.TrustedProxies;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Finds the one account that a machine may sign in as without a password. */
@Component
class AddressSignIn {
    record Offer(Contest contest, long accountId, String username) {}

    private final AccountAddresses addresses;
    private final ContestSessions sessions;
    private final TrustedProxies proxies;

    AddressSignIn(AccountAddresses addresses, ContestSessions sessions, TrustedProxies proxies) {
        this.addresses = addresses;
        this.sessions = sessions;
        this.proxies = proxies;
    }

    /** The offer is for the contest that began last, so that a practice left running hides none; else for the next. */
    Optional<Offer> offer(HttpServletRequest request) {
        LockdownCheck check = LockdownCheck.of(request).orElseThrow();
        if (proxies.mayHideSender(request)) return Optional.empty();
        String address = IpAddresses.of(request);
        if (address.equals(IpAddresses.UNKNOWN)) return Optional.empty();
        Set<Long> accounts = new HashSet<>();
        List<Offer> offers = new ArrayList<>();
        for (LockedContest locked : check.near()) {
            if (!locked.signsInByAddress(check.at())
                    || !locked.settings().ranges().allow(address)) continue;
            for (AccountAddresses.Assigned there : addresses.at(locked.id(), address)) {
                accounts.add(there.accountId());
                if (there.approved()) offers.add(new Offer(locked.contest(), there.accountId(), there.username()));
            }
        }
        if (accounts.size() > 1) return Optional.empty();
        return offers.reversed().stream()
                .filter(offer -> offer.contest.phase(check.at()) == Contest.Phase.RUNNING)
                .findFirst()
                .or(() -> offers.stream().findFirst())
                .filter(offer -> sessions.mayHave(offer.accountId));
    }
}

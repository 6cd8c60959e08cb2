package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.account.BulkAccounts;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.RefusedException;
import java.net.InetAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Reads lines of a username and its address. A username alone asks for no address. */
final class AddressLines {
    static final int MOST = 10_000;

    private AddressLines() {}

    /** By {@link BulkAccounts#key}. Refuses the first faulty line, for the field {@code lines}. */
    static Map<String, Optional<InetAddress>> parse(String typed) {
        List<String> lines = typed.lines().toList();
        if (lines.size() > MOST) throw RefusedException.invalidField("lines", "Give at most 10,000 lines at once.");
        Map<String, Optional<InetAddress>> read = new LinkedHashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            List<String> words = Cleaning.words(lines.get(i));
            if (words.isEmpty()) continue;
            if (words.size() > 2) throw fault(i, "give a username and one address");
            Optional<InetAddress> address = words.size() == 1 ? Optional.empty() : IpAddresses.parse(words.get(1));
            if (words.size() == 2 && address.isEmpty()) {
                throw fault(i, "“" + StringUtils.abbreviate(words.get(1), 60) + "” is not an IP address");
            }
            if (read.put(BulkAccounts.key(words.getFirst()), address) != null) {
                throw fault(i, StringUtils.abbreviate(words.getFirst(), 60) + " has a line already");
            }
        }
        if (read.isEmpty()) throw RefusedException.invalidField("lines", "Give at least one username.");
        return read;
    }

    private static RefusedException fault(int index, String what) {
        return RefusedException.invalidField("lines", "Line " + (index + 1) + ": " + what + ".");
    }
}

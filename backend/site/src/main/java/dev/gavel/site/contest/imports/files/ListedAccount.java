package dev.gavel.site.contest.imports.files;

import dev.gavel.site.contest.ContestRole;
import dev.gavel.site.contest.onsite.lockdown.IpAddresses;
import java.net.InetAddress;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An entry of accounts.yaml or accounts.tsv.
 *
 * @param teamId empty if the username has to tell
 */
public record ListedAccount(
        String place,
        String username,
        String password,
        ContestRole role,
        String name,
        String teamId,
        @Nullable InetAddress address) {

    private static final Map<String, ContestRole> ROLES = Map.of(
            "team", ContestRole.ENTRANT,
            "judge", ContestRole.JURY,
            "jury", ContestRole.JURY,
            "admin", ContestRole.JURY,
            "balloon", ContestRole.RUNNER,
            "staff", ContestRole.RUNNER);
    private static final Set<String> WITHOUT_ROLE =
            Set.of("analyst", "coach", "cds", "clarification_rw", "api_reader", "api_writer", "api_source_reader");

    static Optional<ListedAccount> read(Fields fields, Remarks remarks) {
        String username = fields.text("username", "id");
        String type = fields.text("type").toLowerCase(Locale.ROOT);
        String password = fields.raw("password");
        String name = fields.name("name");
        String teamId = fields.id("team_id");
        InetAddress address = fields.parsed("must be an IP address such as 10.0.0.4", IpAddresses::parse, "ip");
        ContestRole role = ROLES.get(type);
        if (WITHOUT_ROLE.contains(type)) {
            remarks.note("Accounts that are left out, because Gavel has no role such as " + type, username);
        } else if (role == null) {
            fields.wrong(
                    "must be team, judge, admin, balloon or staff"
                            + (type.isEmpty() ? "" : ", not " + Fields.quoted(type)),
                    "type");
        } else if (username.isEmpty()) {
            fields.error("The username is missing.");
        } else {
            if (type.equals("admin"))
                remarks.note(
                        "Accounts of the type admin join this contest's jury, and do not become admins of the site",
                        username);
            return Optional.of(new ListedAccount(fields.place(), username, password, role, name, teamId, address));
        }
        return Optional.empty();
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return username;
    }
}

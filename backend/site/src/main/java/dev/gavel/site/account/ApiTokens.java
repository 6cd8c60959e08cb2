package dev.gavel.site.account;

import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Issues, checks and revokes {@link ApiToken}s. */
@Component
public class ApiTokens {
    private static final int MAX_TOKENS = 50;

    // Lets people and secret scanners tell what a stray token is.
    private static final String PREFIX = "gavel_";
    private static final Pattern SHAPE = Pattern.compile(PREFIX + "[\\w-]{43}");

    private final ApiTokenRepository tokens;
    private final JdbcClient jdbc;
    private final RequestAccounts accounts;
    private final AuditLog audit;
    private final Clock clock;

    ApiTokens(ApiTokenRepository tokens, JdbcClient jdbc, RequestAccounts accounts, AuditLog audit, Clock clock) {
        this.tokens = tokens;
        this.jdbc = jdbc;
        this.accounts = accounts;
        this.audit = audit;
        this.clock = clock;
    }

    public static boolean looksLikeOne(String text) {
        return SHAPE.matcher(text).matches();
    }

    /** Returns the secret, which cannot be had again. */
    @Transactional
    public String issue(long accountId, String name) {
        if (of(accountId).size() >= MAX_TOKENS) {
            throw RefusedException.invalidField("name", Messages.text("tokens.too-many", MAX_TOKENS));
        }
        String secret = PREFIX + RandomSecrets.generate();
        tokens.save(new ApiToken(accountId, name, RandomSecrets.hash(secret), clock.instant()));
        audit.recordOwn(accountId, "Created an API token", name);
        return secret;
    }

    public List<ApiToken> of(long accountId) {
        return tokens.findByAccountIdOrderByIdDesc(accountId);
    }

    @Transactional
    public boolean revoke(long accountId, long id) {
        Optional<ApiToken> found = tokens.findLockedByAccountIdAndId(accountId, id);
        found.ifPresent(token -> {
            tokens.delete(token);
            audit.recordOwn(accountId, "Revoked an API token", token.name());
        });
        return found.isPresent();
    }

    /** Also notes the time of use: to the minute, so that polling seldom writes, and without waiting for the disk. */
    public Optional<AccountCredentials> owner(String secret) {
        OffsetDateTime now = clock.instant().atOffset(ZoneOffset.UTC);
        return jdbc.sql("""
                        with used as (
                            update api_token set last_used_at = :now
                            where secret_hash = :hash and (last_used_at is null or last_used_at < :minuteAgo)
                            returning set_config('synchronous_commit', 'off', true))
                        select account_id from api_token where secret_hash = :hash""")
                .param("hash", RandomSecrets.hash(secret))
                .param("now", now)
                .param("minuteAgo", now.minusMinutes(1))
                .query(Long.class)
                .optional()
                .flatMap(accounts::enabled);
    }
}

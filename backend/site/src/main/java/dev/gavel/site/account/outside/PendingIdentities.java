package dev.gavel.site.account.outside;

import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.account.signin.NextPage;
import dev.gavel.site.platform.database.SqlTimes;
import dev.gavel.site.platform.web.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.util.WebUtils;
import tools.jackson.databind.json.JsonMapper;

/**
 * Identities that a browser has proved, and that wait to be joined to an account. A cookie of their own names them,
 * because signing in to that account starts a new session. Each identity waits in one browser at most.
 */
@Component
public class PendingIdentities {
    private static final Duration LIFETIME = Duration.ofMinutes(30);

    /** @param next where its owner was going */
    record Pending(OutsidePerson person, String next, Instant provedAt) {}

    private final JdbcClient db;
    private final PublicUrl publicUrl;
    private final Clock clock;

    PendingIdentities(JdbcClient db, PublicUrl publicUrl, Clock clock) {
        this.db = db;
        this.publicUrl = publicUrl;
        this.clock = clock;
    }

    /** Returns the page that asks what to do with it. */
    public String hold(OutsidePerson person, String next, HttpServletRequest request, HttpServletResponse response) {
        // Asked for the other account, someone may well prove an identity that has none again.
        String destination =
                next.equals(NextPage.JOIN) ? find(request).map(Pending::next).orElse(NextPage.orDefault(null)) : next;
        String secret = RandomSecrets.generate();
        db.sql("""
                        WITH older AS (DELETE FROM pending_identity WHERE issuer = :issuer AND subject = :subject)
                        INSERT INTO pending_identity VALUES (:hash, :issuer, :subject, :person::jsonb, :next, :expiry)""")
                .param("hash", RandomSecrets.hash(secret))
                .param("issuer", person.issuer())
                .param("subject", person.subject())
                .param("person", JsonMapper.shared().writeValueAsString(person))
                .param("next", destination)
                .param("expiry", OffsetDateTime.now(clock).plus(LIFETIME))
                .update();
        setCookie(response, secret);
        return NextPage.JOIN;
    }

    Optional<Pending> find(HttpServletRequest request) {
        return secretHash(request)
                .flatMap(hash -> db.sql("SELECT * FROM pending_identity WHERE secret_hash = ? AND expires_at > ?")
                        .params(hash, OffsetDateTime.now(clock))
                        .query((row, _) -> new Pending(
                                JsonMapper.shared().readValue(row.getString("person"), OutsidePerson.class),
                                row.getString("next_page"),
                                SqlTimes.instant(row, "expires_at").minus(LIFETIME)))
                        .optional());
    }

    void drop(HttpServletRequest request, HttpServletResponse response) {
        secretHash(request).ifPresent(hash -> {
            db.sql("DELETE FROM pending_identity WHERE secret_hash = ?")
                    .param(hash)
                    .update();
            setCookie(response, "");
        });
    }

    @Scheduled(initialDelay = 10, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void dropExpired() {
        db.sql("DELETE FROM pending_identity WHERE expires_at <= ?")
                .param(OffsetDateTime.now(clock))
                .update();
    }

    private static Optional<String> secretHash(HttpServletRequest request) {
        return Optional.ofNullable(WebUtils.getCookie(request, NextPage.JOIN_COOKIE))
                .map(cookie -> RandomSecrets.hash(cookie.getValue()));
    }

    /** Like a session, it ends when the browser closes, so the next person at that computer cannot go on with it. */
    private void setCookie(HttpServletResponse response, String secret) {
        var cookie = ResponseCookie.from(NextPage.JOIN_COOKIE, secret)
                .path("/")
                .maxAge(secret.isEmpty() ? 0 : -1)
                .httpOnly(true)
                .secure(publicUrl.isHttps())
                .sameSite("Lax");
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }
}

package dev.gavel.site.account.signin;

import static dev.gavel.site.account.AccountSessions.ACCOUNT;
import static dev.gavel.site.account.AccountSessions.ADDRESS;
import static dev.gavel.site.account.AccountSessions.EPOCH;
import static dev.gavel.site.account.AccountSessions.USER_AGENT;

import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountCredentials;
import dev.gavel.site.account.AccountCredentials.SecondStep;
import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.account.Accounts;
import dev.gavel.site.account.RequestAccounts;
import dev.gavel.site.platform.live.Notifications;
import dev.gavel.site.platform.web.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.context.HttpRequestResponseHolder;
import org.springframework.security.web.context.SecurityContextRepository;
import org.springframework.security.web.csrf.CsrfTokenRepository;
import org.springframework.stereotype.Component;

/**
 * Where every way of signing a browser in ends. A session stores the account's id and its epoch, the browser and its
 * address, and none of our classes, so it outlives upgrades.
 *
 * <p>The sign-in of an account with a second step is held until the code is given. A held session keeps the two numbers
 * under other names, so that nothing can mistake it for one that is signed in.
 */
@Component
public class BrowserSessions implements SecurityContextRepository {
    private static final String HELD_ACCOUNT = "held-account";
    private static final String HELD_EPOCH = "held-epoch";
    private static final String ONLY_CONTEST = "only-contest";
    private static final Duration LONGEST_HOLD = Duration.ofMinutes(10);
    private static final int MAX_NOTE_LENGTH = 400;

    private final Accounts accounts;
    private final RequestAccounts requestAccounts;
    private final CsrfTokenRepository csrfTokens;
    private final Notifications notifications;
    private final SignInLanguage language;
    private final PublicUrl publicUrl;
    private final Clock clock;

    BrowserSessions(
            Accounts accounts,
            RequestAccounts requestAccounts,
            CsrfTokenRepository csrfTokens,
            Notifications notifications,
            SignInLanguage language,
            PublicUrl publicUrl,
            Clock clock) {
        this.accounts = accounts;
        this.requestAccounts = requestAccounts;
        this.csrfTokens = csrfTokens;
        this.notifications = notifications;
        this.language = language;
        this.publicUrl = publicUrl;
        this.clock = clock;
    }

    /** For a page that has just made the account. */
    public void signIn(Account created, HttpServletRequest request, HttpServletResponse response) {
        signIn(accounts.credentials(created.id()).orElseThrow(), request, response);
    }

    /**
     * Signs the browser in, or holds the sign-in for a code. Either way the caller redirects to where it was going,
     * and {@link SecondStepRedirectFilter} leads there by way of the code's page.
     */
    public void signIn(AccountCredentials credentials, HttpServletRequest request, HttpServletResponse response) {
        // Read again, whatever the caller saw. Turning it on after this raises the epoch, and so ends the session.
        boolean needsCode = requestAccounts
                .enabled(credentials.account().id())
                .filter(now -> now.secondStep() == SecondStep.ON)
                .isPresent();
        if (needsCode) {
            HttpSession session = newSession(request, response);
            session.setAttribute(HELD_ACCOUNT, credentials.account().id());
            session.setAttribute(HELD_EPOCH, credentials.epoch());
        } else {
            admit(credentials, request, response);
        }
    }

    /** For a browser that is signed in and has changed the password. It is not asked for a code again. */
    public void renew(AccountCredentials changed, HttpServletRequest request, HttpServletResponse response) {
        // With any other epoch, something else ended this session while the password was being changed.
        if (epoch(request) + 1 == changed.epoch()) admit(changed, request, response);
        else signIn(changed, request, response);
    }

    /** The epoch of a session that is signed in. */
    public int epoch(HttpServletRequest request) {
        return (Integer) Objects.requireNonNull(request.getSession().getAttribute(EPOCH));
    }

    /** Lets this session outlive a change of its own that raised the epoch by one. */
    public void followEpoch(HttpServletRequest request) {
        request.getSession().setAttribute(EPOCH, epoch(request) + 1);
    }

    /** Whether this browser's sign-in waits for a code, or did until it expired. It asks no database. */
    public boolean isHeld(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        return session != null && session.getAttribute(HELD_ACCOUNT) != null;
    }

    /** The account whose code this browser may give. Empty once the hold has expired, or the password has changed. */
    public Optional<AccountCredentials> held(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session == null || clock.millis() - session.getCreationTime() > LONGEST_HOLD.toMillis()) {
            return Optional.empty();
        }
        return account(session, HELD_ACCOUNT, HELD_EPOCH).filter(it -> it.secondStep() == SecondStep.ON);
    }

    /** Signs the browser in with no further question. Only for a {@link #held} account whose code was right. */
    public void admit(AccountCredentials credentials, HttpServletRequest request, HttpServletResponse response) {
        HttpSession session = newSession(request, response);
        session.setAttribute(ACCOUNT, credentials.account().id());
        session.setAttribute(EPOCH, credentials.epoch());
        noteBrowser(session, request);
        language.settle(credentials.account().id(), request, response);
        var mark = ResponseCookie.from(SignInOrigin.MARK_COOKIE, SignInOrigin.markFor(credentials))
                .path("/")
                .maxAge(Duration.ofDays(365))
                .httpOnly(true)
                .secure(publicUrl.isHttps())
                .sameSite("Strict");
        response.addHeader(HttpHeaders.SET_COOKIE, mark.build().toString());
    }

    /**
     * Signs the browser in with no proof of who is at it. The {@link RequestGate} keeps the session to the contest. It
     * leaves no mark that would ease the limits on guessing the account's password.
     */
    void admitToContest(
            AccountCredentials credentials, long contestId, HttpServletRequest request, HttpServletResponse response) {
        HttpSession session = newSession(request, response);
        session.setAttribute(ONLY_CONTEST, contestId);
        session.setAttribute(ACCOUNT, credentials.account().id());
        session.setAttribute(EPOCH, credentials.epoch());
        noteBrowser(session, request);
    }

    /** Of a browser that is signed in. */
    static RequestCaller.BrowserSession describe(HttpSession session) {
        return new RequestCaller.BrowserSession(
                AccountSessions.handleOf(session.getId()), Instant.ofEpochMilli(session.getCreationTime()), (Long)
                        session.getAttribute(ONLY_CONTEST));
    }

    /** Whoever knew this browser's session id or CSRF token before must gain nothing by it. */
    private HttpSession newSession(HttpServletRequest request, HttpServletResponse response) {
        signOut(request);
        csrfTokens.saveToken(csrfTokens.generateToken(request), request, response);
        return request.getSession();
    }

    /** Also cancels a held sign-in. */
    public void signOut(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        if (session == null) return;
        Object account = session.getAttribute(ACCOUNT);
        session.invalidate();
        if (account instanceof Long id) notifications.publish(AccountSessions.topic(id));
    }

    private static void noteBrowser(HttpSession session, HttpServletRequest request) {
        note(session, USER_AGENT, Objects.requireNonNullElse(request.getHeader(HttpHeaders.USER_AGENT), ""));
        note(session, ADDRESS, request.getRemoteAddr());
    }

    private static void note(HttpSession session, String name, String value) {
        String kept = StringUtils.left(value, MAX_NOTE_LENGTH);
        if (!kept.equals(session.getAttribute(name))) session.setAttribute(name, kept);
    }

    @Override
    @SuppressWarnings("deprecation") // The interface's one abstract way to load; its replacement calls it lazily.
    public SecurityContext loadContext(HttpRequestResponseHolder holder) {
        var context = new SecurityContextImpl();
        HttpServletRequest request = holder.getRequest();
        HttpSession session = request.getSession(false);
        if (session == null) return context;
        // Its use is noted once a minute. So is its address, which for some clients changes with every request.
        boolean useNoted = clock.millis() - session.getLastAccessedTime() < 1000;
        account(session, ACCOUNT, EPOCH).ifPresent(credentials -> {
            if (useNoted || session.getAttribute(ADDRESS) == null) noteBrowser(session, request);
            if (credentials.secondStep() != SecondStep.MISSING || SecondStepRedirectFilter.isSetUpPage(request)) {
                context.setAuthentication(new AccountAuthentication(credentials));
            } else {
                request.setAttribute(SecondStepRedirectFilter.MUST_SET_UP, true);
            }
        });
        return context;
    }

    private Optional<AccountCredentials> account(HttpSession session, String idName, String epochName) {
        return session.getAttribute(idName) instanceof Long id
                        && session.getAttribute(epochName) instanceof Integer epoch
                ? requestAccounts.enabled(id).filter(credentials -> credentials.epoch() == epoch)
                : Optional.empty();
    }

    @Override
    public void saveContext(SecurityContext context, HttpServletRequest request, HttpServletResponse response) {
        Authentication result = context.getAuthentication();
        if (result == null) signOut(request);
        else signIn(AccountAuthentication.of(result, accounts).account(), request, response);
    }

    @Override
    public boolean containsContext(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        return session != null && session.getAttribute(ACCOUNT) != null;
    }
}

package dev.gavel.site.account.signin;

import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.platform.live.Notifications;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Stops a page's event stream when its session has ended: the next write fails, as if the client had gone. It asks the
 * database only after a notification that one of the account's sessions has ended.
 */
final class EndedSessionStreamFilter extends OncePerRequestFilter {
    private final BrowserSessions browsers;
    private final AccountSessions sessions;
    private final Notifications notifications;

    EndedSessionStreamFilter(BrowserSessions browsers, AccountSessions sessions, Notifications notifications) {
        this.browsers = browsers;
        this.sessions = sessions;
        this.notifications = notifications;
    }

    /** By the address and not by {@code Accept}, which the client chooses. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getServletPath().endsWith("/events");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Viewer viewer = RouteAuthorization.viewer();
        if (viewer == null) {
            chain.doFilter(request, response);
            return;
        }
        String id = request.getSession().getId();
        int epoch = browsers.epoch(request);
        var inDoubt = new AtomicBoolean();
        var ended = new AtomicBoolean();
        BooleanSupplier hasEnded = () -> {
            if (inDoubt.getAndSet(false) && !sessions.isOpen(id, viewer.id(), epoch)) ended.set(true);
            return ended.get();
        };
        try (var _ = notifications.subscribe(AccountSessions.topic(viewer.id()), () -> inDoubt.set(true))) {
            chain.doFilter(request, new HttpServletResponseWrapper(response) {
                @Override
                public ServletOutputStream getOutputStream() throws IOException {
                    return new CheckedOutput(super.getOutputStream(), hasEnded);
                }
            });
        }
    }

    private static final class CheckedOutput extends ServletOutputStream {
        private final ServletOutputStream out;
        private final BooleanSupplier hasEnded;

        CheckedOutput(ServletOutputStream out, BooleanSupplier hasEnded) {
            this.out = out;
            this.hasEnded = hasEnded;
        }

        private ServletOutputStream whileOpen() throws IOException {
            if (hasEnded.getAsBoolean()) throw new IOException("The session has ended.");
            return out;
        }

        @Override
        public void write(int value) throws IOException {
            whileOpen().write(value);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            whileOpen().write(bytes, offset, length);
        }

        @Override
        public void flush() throws IOException {
            whileOpen().flush();
        }

        @Override
        public void close() throws IOException {
            out.close();
        }

        @Override
        public boolean isReady() {
            return out.isReady();
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            out.setWriteListener(listener);
        }
    }
}

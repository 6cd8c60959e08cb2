package dev.gavel.benchpages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gavel.account.Accounts;
import dev.gavel.account.Role;
import dev.gavel.bench.Load;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.jdbc.core.JdbcOperations;

/** A running site with a made-up archive, and the people who ask it for pages. */
final class FilledSite {
    /** A visitor, the busiest user, and one whom a tenth of the users outdo. */
    static final int VIEWERS = 3;

    private final Size size;
    private final Archive archive;
    private final List<Load> viewers = new ArrayList<>();
    private final Random random = new Random(2);

    FilledSite(BeanFactory site, URI address, Size size) throws IOException, InterruptedException {
        this.size = size;
        String password = UUID.randomUUID().toString();
        site.getBean(Accounts.class).create("bench", password, Role.USER);
        archive = new Archive(site.getBean(JdbcOperations.class), size);
        var visitor = new Load(address, "");
        viewers.add(visitor);
        viewers.add(visitor.signedIn("user1", password));
        viewers.add(visitor.signedIn("user" + (size.users() / 10 + 1), password));
    }

    /** Milliseconds for one new address, just after a verdict. Rounds go through every way with every viewer. */
    double time(Page page, int round) throws IOException {
        List<Page.Request> requests = page.requests(size, random);
        archive.solve();
        return ask(requests.get(round / VIEWERS % requests.size()), viewers.get(round % VIEWERS));
    }

    /** For each way and viewer, just after a verdict. A problem's statement is in memory by then. */
    List<Integer> statements(Page page) throws IOException {
        List<Integer> counts = new ArrayList<>();
        for (Page.Request request : page.requests(size, random)) {
            for (Load viewer : viewers) {
                ask(request, viewer);
                archive.solve();
                counts.add(StatementCount.during(() -> ask(request, viewer)));
            }
        }
        return counts;
    }

    private static double ask(Page.Request request, Load viewer) throws IOException {
        var load = new Load(viewer.address().resolve(request.path()), viewer.cookies());
        long start = System.nanoTime();
        try (InputStream reply = load.open()) {
            byte[] body = reply.readAllBytes();
            double millis = (System.nanoTime() - start) / 1e6;
            String html = new String(body, UTF_8);
            if (!html.contains(request.expected()))
                throw new IOException(request.path() + " lacks " + request.expected());
            if (html.contains("/logout") == viewer.cookies().isEmpty()) {
                throw new IOException(request.path() + " was made for another viewer.");
            }
            return millis;
        }
    }
}

package dev.gavel.site.platform.web;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.catalina.Globals;
import org.apache.catalina.Valve;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.util.NetMaskSet;
import org.apache.catalina.valves.RemoteIpValve;
import org.apache.catalina.valves.ValveBase;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;

/**
 * Believes X-Forwarded-For and X-Forwarded-Proto, but only from the proxies that the admin has named: by address, by
 * range or by host name. A name is looked up again and again, since a cluster's proxies come and go.
 */
public final class TrustedProxies extends ValveBase {
    interface Resolver {
        InetAddress[] addressesOf(String name) throws UnknownHostException;
    }

    private static final Logger log = LoggerFactory.getLogger(TrustedProxies.class);

    /** A short failure of the name service should not put all users behind one address. */
    private static final int FAILURES_UNTIL_FORGOTTEN = 6;

    private static final List<String> FORWARDING_HEADERS = List.of("X-Forwarded-For", "Forwarded", "X-Real-IP");

    private final List<String> proxies;
    private final Resolver resolver;
    private final Map<String, List<String>> lastFound = new HashMap<>();
    private final Map<String, Integer> failures = new HashMap<>();
    /** Replaced whole, because Tomcat's valve cannot be changed while requests pass through it. */
    private volatile @Nullable RemoteIpValve current;

    private volatile NetMaskSet addresses = new NetMaskSet();

    TrustedProxies(List<String> proxies, Resolver resolver) {
        super(true);
        this.proxies = proxies.stream()
                .map(String::strip)
                .filter(proxy -> !proxy.isEmpty())
                .toList();
        this.resolver = resolver;
    }

    boolean isEmpty() {
        return proxies.isEmpty();
    }

    /**
     * Whether the request's address may be a proxy's and not its sender's: it is that of a trusted proxy, or the request
     * says that it was forwarded and was not believed.
     */
    public boolean mayHideSender(HttpServletRequest request) {
        boolean believed = request.getAttribute(Globals.REQUEST_FORWARDED_ATTRIBUTE) != null;
        if (!believed && FORWARDING_HEADERS.stream().anyMatch(name -> request.getHeader(name) != null)) return true;
        try {
            return includes(InetAddress.ofLiteral(request.getRemoteAddr()));
        } catch (IllegalArgumentException _) {
            // A proxy may forward a word such as "unknown".
            return true;
        }
    }

    public boolean includes(InetAddress address) {
        return addresses.contains(address);
    }

    @Override
    public synchronized void setNext(Valve next) {
        super.setNext(next);
        lookUp();
    }

    @Scheduled(initialDelay = 5, fixedRate = 5, timeUnit = TimeUnit.SECONDS)
    synchronized void lookUp() {
        Set<String> ranges = new TreeSet<>();
        for (String proxy : proxies) {
            if (proxy.contains("/")) ranges.add(proxy);
            else ranges.addAll(addressesOf(proxy));
        }
        var found = new NetMaskSet();
        found.addAll(String.join(",", ranges));
        addresses = found;
        if (ranges.isEmpty()) {
            current = null;
            return;
        }
        var valve = new RemoteIpValve();
        valve.setInternalProxies(String.join(",", ranges));
        valve.setNext(getNext());
        current = valve;
    }

    private List<String> addressesOf(String proxy) {
        try {
            List<String> found = Stream.of(resolver.addressesOf(proxy))
                    .map(address -> address.getHostAddress() + "/" + address.getAddress().length * Byte.SIZE)
                    .toList();
            if (lastFound.put(proxy, found) == null && failures.containsKey(proxy)) {
                log.info("The proxy {} has been found.", proxy);
            }
            failures.remove(proxy);
        } catch (UnknownHostException _) {
            int count = failures.merge(proxy, 1, Integer::sum);
            if (count == (lastFound.containsKey(proxy) ? FAILURES_UNTIL_FORGOTTEN : 1)) {
                lastFound.remove(proxy);
                log.warn(
                        "GAVEL_TRUSTED_PROXIES names {}, which has no address. Until it has, all who come through it"
                                + " share one address's limits.",
                        proxy);
            }
        }
        return lastFound.getOrDefault(proxy, List.of());
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        Valve valve = current;
        (valve == null ? getNext() : valve).invoke(request, response);
    }
}

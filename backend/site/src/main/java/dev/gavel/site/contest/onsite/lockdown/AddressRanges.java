package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.platform.web.RefusedException;
import java.net.InetAddress;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/** Where a contest may be used from. With no ranges, that is anywhere. */
final class AddressRanges {
    static final int MOST = 500;
    static final AddressRanges ANYWHERE = new AddressRanges(List.of());

    private final List<String> texts;
    private final List<IpAddressMatcher> matchers;

    /** Refuses a text that is neither an address nor a range, for the field {@code ranges}. */
    AddressRanges(List<String> texts) {
        if (texts.size() > MOST) throw RefusedException.invalidField("ranges", "Give at most " + MOST + " ranges.");
        this.texts = texts.stream().distinct().toList();
        this.matchers = this.texts.stream().map(AddressRanges::matcher).toList();
    }

    private static IpAddressMatcher matcher(String text) {
        String[] parts = text.split("/", 2);
        InetAddress address = IpAddresses.parse(parts[0]).orElseThrow(() -> unreadable(text));
        int bits = address.getAddress().length * Byte.SIZE;
        String prefix = parts.length == 1 ? Integer.toString(bits) : parts[1];
        if (!prefix.matches("0|[1-9]\\d{0,2}") || Integer.parseInt(prefix) > bits) throw unreadable(text);
        return new IpAddressMatcher(address.getHostAddress() + "/" + prefix);
    }

    private static RefusedException unreadable(String text) {
        return RefusedException.invalidField(
                "ranges",
                "“" + StringUtils.abbreviate(text, 60) + "” is not an address or a range."
                        + " Write them like 10.1.2.3, 10.1.0.0/16 or 2001:db8::/48.");
    }

    List<String> texts() {
        return texts;
    }

    boolean isAnywhere() {
        return texts.isEmpty();
    }

    /** The address must be {@link IpAddresses#canonical}. */
    boolean allow(String address) {
        if (isAnywhere()) return true;
        return !address.equals(IpAddresses.UNKNOWN) && matchers.stream().anyMatch(range -> range.matches(address));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AddressRanges ranges && texts.equals(ranges.texts);
    }

    @Override
    public int hashCode() {
        return texts.hashCode();
    }
}

package dev.gavel.site.contest.onsite.lockdown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gavel.site.platform.web.RefusedException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressRangesTest {
    @Property(seed = "15")
    void aRangeHoldsExactlyTheAddressesThatShareItsPrefix(
            @ForAll long seed, @ForAll boolean version6, @ForAll @IntRange(max = 128) int length)
            throws UnknownHostException {
        var random = new Random(seed);
        byte[] network = new byte[version6 ? 16 : 4];
        random.nextBytes(network);
        int bits = network.length * 8;
        int prefix = length % (bits + 1);
        int flipped = random.nextInt(bits);
        byte[] other = network.clone();
        other[flipped / 8] ^= (byte) (0x80 >> (flipped % 8));

        var ranges = new AddressRanges(List.of(text(network) + "/" + prefix));
        assertThat(ranges.allow(text(network))).isTrue();
        assertThat(ranges.allow(text(other))).isEqualTo(flipped >= prefix);
        assertThat(ranges.allow(version6 ? "10.0.0.1" : IpAddresses.canonical("2001:db8::1")))
                .isFalse();
        assertThat(ranges.allow(IpAddresses.UNKNOWN)).isFalse();
    }

    @Property(seed = "15", tries = 3000)
    void anyTextIsARangeOrIsRefusedInWords(
            @ForAll @StringLength(max = 12) @Chars({'0', '1', '9', 'f', ':', '.', '/', '%'}) String text) {
        try {
            assertThat(new AddressRanges(List.of(text)).allow(IpAddresses.canonical(text.split("/", 2)[0])))
                    .isTrue();
        } catch (RefusedException refusal) {
            assertThat(refusal.field()).isEqualTo("ranges");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "localhost",
                "cafe",
                "10.1",
                "010.0.0.1",
                "10.0.0.256",
                "10.0.0.0/33",
                "10.0.0.0/",
                "10.0.0.0/-1",
                "::/129",
                "fe80::1%eth0",
                "10.0.0.1-10.0.0.9"
            })
    void refusesNamesAndDoubtfulSpellings(String text) {
        assertThatThrownBy(() -> new AddressRanges(List.of(text))).hasMessageContaining(text);
    }

    @Test
    void anAddressHasOneSpelling() {
        assertThat(IpAddresses.canonical("::ffff:10.0.0.1")).isEqualTo("10.0.0.1");
        assertThat(IpAddresses.canonical("2001:DB8::1")).isEqualTo(IpAddresses.canonical("2001:db8:0:0:0:0:0:1%3"));
        assertThat(IpAddresses.canonical("lab.example")).isEqualTo(IpAddresses.UNKNOWN);
    }

    private static String text(byte[] address) throws UnknownHostException {
        return InetAddress.getByAddress(address).getHostAddress();
    }
}

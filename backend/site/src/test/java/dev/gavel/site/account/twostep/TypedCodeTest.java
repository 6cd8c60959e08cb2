package dev.gavel.site.account.twostep;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;

class TypedCodeTest {
    @Property(seed = "6238")
    void spacesAndDashesAnywhereChangeNothing(
            @ForAll @NumericChars @StringLength(6) String digits,
            @ForAll @IntRange(max = 6) int place,
            @ForAll @Chars({' ', '\t', '\u00a0', '\u3000', '-', '–'}) @StringLength(max = 5) String filler) {
        assertThat(TypedCode.of(digits.substring(0, place) + filler + digits.substring(place)))
                .isEqualTo(new TypedCode(TypedCode.Kind.APP, digits));
    }

    @Property(seed = "6238")
    void anyTextIsACodeOrNothing(@ForAll String typed) {
        assertThat(TypedCode.of(typed).text()).matches("|[0-9]{6}|[a-z0-9]{12}");
    }

    @Example
    void widthAndLetterCaseDoNotMatter() {
        assertThat(TypedCode.of("１２３　４５６").text()).isEqualTo("123456");
        assertThat(TypedCode.of("K7MQ-X2HD-9WCE")).isEqualTo(new TypedCode(TypedCode.Kind.RECOVERY, "k7mqx2hd9wce"));
    }
}

package dev.gavel.checktestdata;

import static dev.gavel.checktestdata.CtdRuns.VALID;
import static dev.gavel.checktestdata.CtdRuns.check;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CtdLanguageTest {
    /** In an input, ~ stands for a line feed. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            INT(-5,5)                            ; -5       ; accepted
            INT(-5,5)                            ; 6        ; 6 is not between -5 and 5
            INT(-5,5)                            ; 03       ; 03 has a leading zero
            INT(-5,5)                            ; -0       ; -0 is no integer
            INT(-5,5)                            ; +1       ; expected an integer, but found "+1"
            INT(-5,5)                            ; -        ; expected an integer
            INT(-5,5)                            ; 1~       ; expected the end of the input, but found "\\n"
            INT(-5,5) NEWLINE                    ; 1        ; expected a line feed, but found the end
            INT(0,2^64)              ; 18446744073709551616 ; accepted
            INT(0,2^63-1)            ; 9223372036854775808  ; is not between
            INT(0,1e3)                           ; 1        ; it needs an integer, and not the float 1000
            FLOAT(0.1,0.1)                       ; 0.10     ; accepted
            FLOAT(0,0)                           ; -0       ; accepted
            FLOAT(0,100)                         ; 1E+2     ; accepted
            FLOAT(0,1)      ; 1.000000000000000000000000001 ; is not between
            FLOAT(0,9)                           ; 1.       ; digits after the point
            FLOAT(0,9)                           ; .5       ; expected a number
            FLOAT(0,9)                           ; 00.5     ; leading zero
            FLOAT(0,99)                          ; 1e01     ; leading zero
            FLOAT(0,99,x,FIXED) STRING("e1")     ; 1e1      ; accepted
            FLOAT(0,99,x,SCIENTIFIC)             ; 1.5      ; a number with an exponent
            FLOATP(0,99,0,2)                     ; 7        ; accepted
            FLOATP(0,99,1,2)                     ; 7.125    ; expected 1 to 2 decimals, but found 3
            FLOATP(0,99,0,2)                     ; 7.5e1    ; accepted
            FLOATP(0,99,0,2)                     ; 0.5e1    ; one digit from 1 to 9
            FLOATP(0,99,0,2)                     ; 7e1      ; one digit from 1 to 9
            STRING("a\\142\\n\\q")               ; ab~\\q   ; accepted
            STRING("abc")                        ; ab       ; expected "abc", but found "ab"
            REP(3,SPACE) INT(0,9) END            ; 1 2 3    ; accepted
            REP(0,SPACE) INT(0,9) END            ; ''       ; accepted
            REP(-1) END                          ; ''       ; a count must be
            REPI(i,3) INT(i,i) SPACE SET(i=9) END INT(i,i) ; 0 1 2 3 ; accepted
            WHILEI(i,!ISEOF,SPACE) INT(0,9) END ASSERT(i==2) ; 4 4   ; accepted
            IF(MATCH("xy")) STRING("y") ELSE INT(0,9) END    ; y     ; accepted
            IF(MATCH("xy")) STRING("y") ELSE INT(0,9) END    ; 3     ; accepted
            SET(a=1,a[1]=2,a[1,1]=3) INT(a+a[1]+a[1,1],6)    ; 6     ; accepted
            SET(a[0]=1,a[2]=1,a[1]=2,a[2]=3) ASSERT(UNIQUE(a)) ; ''  ; accepted
            SET(a[0]=1,a[7]=1.0) ASSERT(UNIQUE(a))           ; ''    ; occurs twice
            SET(a[0]=1,a[1]=1,b[1]=1,b[0]=2) ASSERT(UNIQUE(a,b)) ; '' ; accepted
            SET(a[0]=1,b[1]=1) ASSERT(UNIQUE(a,b))           ; ''    ; different indices
            SET(a[0]=1) ASSERT(INARRAY(1,a)) SET(a[0]=2) ASSERT(INARRAY(2.0,a) && !INARRAY(1,a)) ; '' ; accepted
            SET(a[3]=1) UNSET(a) INT(0,a[3])     ; 0        ; a[3] has no value
            ASSERT(1/0==0)                       ; ''       ; divides by zero
            ASSERT(1.5%1==0)                     ; ''       ; only on integers
            ASSERT(2^-1==0)                      ; ''       ; an exponent must be
            ASSERT("1"==1)                       ; ''       ; it compares "1" with 1
            REGEX("[a-z]+",s) INT(STRLEN(s),3)   ; abc3     ; accepted
            SET(p="a+") REGEX(p) SET(p="b") REGEX(p) ; aab  ; accepted
            REGEX("a|ab|abc")                    ; abc      ; accepted
            REGEX("a*") STRING("a")              ; aa       ; expected "a"
            REGEX(".+")                          ; a~b      ; accepted
            REGEX("[]a-]+[^]a][[:upper:][.+.]]+") ; ]-abQ+  ; accepted
            REGEX("[\\d]+\\.\\-")                ; \\d.-    ; accepted
            SPACE REGEX("^a$")                   ; ' a'     ; accepted
            REGEX("a$") NEWLINE                  ; a~       ; expected a match of "a$"
            REGEX("a{2}{3}")                     ; aaaaa    ; expected a match
            """)
    void commands(String program, String input, String outcome) {
        assertThat(check(program, input.replace('~', '\n'))).contains(outcome);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1+2*3==7 && (1+2)*3==9 && ((7-2)-1==4)",
                "-2^2==-4 && 2^3^2==64 && 0^0==1 && (-1)^(10^18+1)==-1",
                "-7/2==-3 && -7%2==-1 && 7%-2==1 && 7/2.==3.5",
                "-10^30/7==-(10^30/7) && -10^30%7==-1",
                "2^62+2^62==2^63 && -2^63/-1==2^63 && 2^32*2^32==2^64 && 2^64-2^64==0",
                "0.1+0.2==0.3 && 1.5^2==2.25 && 1e2==100",
                "010==8 && 09/2==4.5",
                "\"a\"<\"ab\" && \"z\"<\"\\377\" && 1<=1 && 1>=1 && 2>1 && 1!=2",
                "!(1==1 || 1==1 && 1==0)",
                "!1==1 && 1==0",
                "1==1 || undefined==1"
            })
    void holds(String condition) {
        assertThat(check("ASSERT(" + condition + ")", "")).isEqualTo(VALID);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            SPACE INT(1 2)     ; Line 1, column 13: expected ",", but found "2".
            REP(2) SPACE       ; expected the END of the REP in line 1
            SPACE END          ; expected a command, but found "END"
            REP(1) ELSE END    ; but found "ELSE"
            REP(2,REP(1)) END  ; expected a separator
            LINE               ; but found "LINE"
            SET(a_b=1)         ; "_" has no meaning here
            ASSERT(1)          ; expected a comparison
            STRING("a          ; column 8: this string has no closing quote
            STRING("\\400")    ; an octal escape
            REGEX("\\d")       ; use a class such as [0-9]
            REGEX("(a")        ; has a ( without a )
            REGEX("[a")        ; has a [ without a ]
            REGEX("[b-a]")     ; runs backwards
            REGEX("a{2,1}")    ; runs backwards
            REGEX("+")         ; nothing to repeat
            """)
    void mistakes(String program, String message) {
        assertThatExceptionOfType(CtdSyntaxException.class)
                .isThrownBy(() -> CtdRuns.parse(program))
                .withMessageContaining(message);
    }

    @Test
    void aComplaintNamesBothPlaces() {
        assertThat(check("INT(1,9) NEWLINE\n# the pair\n  INT(1,9) SPACE INT(1,9)", "2\n1 10"))
                .isEqualTo("At line 2, column 3 of the input: 10 is not between 1 and 9"
                        + " (INT at line 3, column 18 of the validator).");
    }

    @Test
    void windowsMaySaveTheProgramButNotTheInput() {
        String program = "\uFEFF# größe\r\nSTRING(\"a\\\r\nb\r\n\")\r\nNEWLINE\r\n";
        assertThat(check(program, "ab\n\n")).isEqualTo(VALID);
        assertThat(check(program, "ab\n\r\n")).contains("expected a line feed, but found \"\\r\\n\"");
    }
}

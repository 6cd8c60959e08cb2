package dev.gavel.site.account;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PasswordHasherTest {
    @Test
    void onlyAChosenPasswordIsSlowToCheck() {
        assertThat(PasswordHasher.isSlow(HashedPassword.chosen("chosen by hand").hash()))
                .isTrue();
        assertThat(PasswordHasher.isSlow(HashedPassword.random().hash())).isFalse();
    }
}

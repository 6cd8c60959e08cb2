package dev.gavel.site.account;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Formula;
import org.jspecify.annotations.Nullable;

/** An account's row, loaded only to be changed, and only under its lock. Readers get an {@link Account}. */
@Entity
@Table(name = "account")
@DynamicUpdate
class AccountEntity {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private long id;

    private String username;
    private @Nullable String passwordHash;

    @Enumerated(EnumType.STRING)
    private Role role;

    private boolean disabled;

    /** A session remembers the epoch in which it began, so raising this ends them all. */
    private int sessionEpoch;

    private Instant createdAt;

    @Column(insertable = false, updatable = false)
    private @Nullable Instant erasedAt;

    @Formula("two_step_state(id)")
    @Enumerated(EnumType.STRING)
    private AccountCredentials.SecondStep secondStep = AccountCredentials.SecondStep.OFF;

    AccountEntity() {}

    AccountEntity(String username, @Nullable String passwordHash, Role role, Instant createdAt) {
        this.username = username;
        this.passwordHash = passwordHash;
        this.role = role;
        // As Postgres keeps it, so that the account equals itself when it is read again.
        this.createdAt = createdAt.truncatedTo(ChronoUnit.MICROS);
    }

    /** Ends every session. */
    void changePassword(String hash) {
        passwordHash = hash;
        sessionEpoch++;
    }

    /** Sessions go on, since each request reads the role. Returns whether it had another. */
    boolean changeRole(Role next) {
        if (role == next) return false;
        role = next;
        return true;
    }

    /** Ends every session for good: enabling does not bring them back. Returns whether it was enabled. */
    boolean disable() {
        return become(true);
    }

    /** Returns whether it was disabled. */
    boolean enable() {
        return become(false);
    }

    private boolean become(boolean nextDisabled) {
        if (disabled == nextDisabled) return false;
        disabled = nextDisabled;
        sessionEpoch++;
        return true;
    }

    boolean isErased() {
        return erasedAt != null;
    }

    Account toAccount() {
        return new Account(id, username, role, disabled, createdAt);
    }

    AccountCredentials toCredentials() {
        return new AccountCredentials(toAccount(), passwordHash, sessionEpoch, secondStep);
    }
}

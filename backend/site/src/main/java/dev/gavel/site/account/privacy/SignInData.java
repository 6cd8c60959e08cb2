package dev.gavel.site.account.privacy;

import dev.gavel.site.account.AccountSessions;
import dev.gavel.site.account.PasswordPolicy;
import dev.gavel.site.account.PersonalData;
import dev.gavel.site.account.ResetLinks;
import dev.gavel.site.account.SecondSteps;
import dev.gavel.site.platform.mail.MailOutbox;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A person's ways in: sessions, the second step, and links, sent or waiting. None is exported with what opens it. */
@Component
class SignInData implements PersonalData {

    private record Session(
            @Nullable String userAgent, @Nullable String address, Instant begun, Instant lastSeen) {}

    private record SecondStep(Instant enabledAt, int recoveryCodesLeft) {}

    private final AccountSessions sessions;
    private final SecondSteps secondSteps;
    private final ResetLinks links;
    private final PasswordPolicy passwords;
    private final MailOutbox outbox;

    SignInData(
            AccountSessions sessions,
            SecondSteps secondSteps,
            ResetLinks links,
            PasswordPolicy passwords,
            MailOutbox outbox) {
        this.sessions = sessions;
        this.secondSteps = secondSteps;
        this.links = links;
        this.passwords = passwords;
        this.outbox = outbox;
    }

    @Override
    public void export(Archive archive) {
        long id = archive.owner().id();
        List<Session> open = sessions.of(id).stream()
                .map(it -> new Session(it.userAgent(), it.address(), it.begun(), it.lastSeen()))
                .toList();
        if (!open.isEmpty()) archive.json("account/sessions.json", open);
        secondSteps
                .of(id)
                .ifPresent(it ->
                        archive.json("account/two-step.json", new SecondStep(it.enabledAt(), it.recoveryCodesLeft())));
    }

    @Override
    public void erase(Erasure erasure) {
        sessions.deleteAll(erasure.accountId());
        secondSteps.delete(erasure.accountId());
        outbox.discardAllOf(erasure.accountId());
        links.cancelAll(erasure.accountId());
        passwords.endExemption(erasure.accountId());
    }
}

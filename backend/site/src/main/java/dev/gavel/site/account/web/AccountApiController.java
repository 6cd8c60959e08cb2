package dev.gavel.site.account.web;

import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.account.Viewer;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Account")
class AccountApiController {
    /** A detail is null if the account has none. */
    record Me(
            String username,
            Role role,
            @Nullable String name,
            @Nullable String email,
            boolean emailVerified,
            @Nullable String externalId,
            @Nullable String language) {}

    private final AccountDetails details;

    AccountApiController(AccountDetails details) {
        this.details = details;
    }

    @GetMapping("/api/v1/me")
    @Operation(summary = "The account that the credentials belong to")
    Me me(@AuthenticationPrincipal Viewer viewer) {
        PersonalDetails own = details.of(viewer.id());
        return new Me(
                viewer.username(),
                viewer.role(),
                own.name(),
                own.email(),
                own.emailVerified(),
                own.externalId(),
                own.language());
    }
}

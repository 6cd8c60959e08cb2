-- Who an account is at an OpenID Connect provider or in the directory, whose issuer is 'ldap'.
CREATE TABLE outside_identity (
    issuer     text NOT NULL,
    subject    text NOT NULL,
    account_id bigint NOT NULL REFERENCES account ON DELETE CASCADE,
    -- What its owner knows it by, such as an address. It is only shown.
    label      text NOT NULL,
    linked_at  timestamptz NOT NULL,
    PRIMARY KEY (issuer, subject),
    UNIQUE (account_id, issuer)
);

-- An identity that a browser has just proved, while its owner decides which account it belongs to.
CREATE TABLE pending_identity (
    secret_hash text PRIMARY KEY,
    issuer      text NOT NULL,
    subject     text NOT NULL,
    person      jsonb NOT NULL,
    next_page   text NOT NULL,
    expires_at  timestamptz NOT NULL
);
CREATE INDEX pending_identity_subject ON pending_identity (issuer, subject);

-- The password that `gavel reset-password` last gave an account. It counts only while the account still has it.
CREATE TABLE recovery_password (
    account_id  bigint PRIMARY KEY REFERENCES account ON DELETE CASCADE,
    hash_digest bytea NOT NULL
);

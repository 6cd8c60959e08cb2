package dev.gavel.account;

import java.util.List;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;
import org.springframework.transaction.annotation.Transactional;

interface ApiTokenRepository extends Repository<ApiToken, Long> {
    ApiToken save(ApiToken token);

    List<ApiToken> findByAccountIdOrderByIdDesc(long accountId);

    @Transactional
    @Modifying
    @Query("delete from ApiToken where accountId = :accountId and id = :id")
    int revoke(long accountId, long id);
}

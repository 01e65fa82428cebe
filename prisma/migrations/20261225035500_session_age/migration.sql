-- CreateIndex
CREATE INDEX "sessions_started_at_id_idx" ON "sessions"("started_at", "id");

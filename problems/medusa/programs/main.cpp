#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
using namespace std;

int N, M;
int mr, mc, pr, pc;
int town[50][50];
int dist[50][50];  // 공원이 1, 갈 수 없는 칸은 0
int cnt[50][50];
bool seen[50][50];
int wr[300], wc[300];
bool gone[300];

// 상 하 좌 우
int dr[4] = {-1, 1, 0, 0};
int dc[4] = {0, 0, -1, 1};

bool inRange(int r, int c) {
    return r >= 0 && r < N && c >= 0 && c < N;
}

void bfs() {
    queue<pair<int, int>> q;
    q.push({pr, pc});
    dist[pr][pc] = 1;
    while (!q.empty()) {
        int r = q.front().first;
        int c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (!inRange(nr, nc) || town[nr][nc] == 1 || dist[nr][nc] != 0) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
}

// d 방향의 시야를 seen에 채우고, 보이는 전사의 수를 돌려준다
int look(int d) {
    bool shade[50][50] = {};
    memset(seen, 0, sizeof(seen));
    int sr = abs(dc[d]);
    int sc = abs(dr[d]);
    int total = 0;
    for (int f = 1; f < N; f++) {
        for (int s = -f; s <= f; s++) {
            int r = mr + dr[d] * f + sr * s;
            int c = mc + dc[d] * f + sc * s;
            if (!inRange(r, c)) continue;
            if (!shade[r][c]) {
                seen[r][c] = true;
                total += cnt[r][c];
                if (cnt[r][c] == 0) continue;
            }
            // 그림자는 다음 줄의 정면과 바깥쪽 대각선으로 번진다
            int side = 0;
            if (s > 0) side = 1;
            if (s < 0) side = -1;
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (inRange(nr, nc)) shade[nr][nc] = true;
            nr += sr * side;
            nc += sc * side;
            if (inRange(nr, nc)) shade[nr][nc] = true;
        }
    }
    return total;
}

// i번 전사가 start 방향부터 살펴서 한 칸 움직인다
int walk(int i, int start) {
    for (int k = 0; k < 4; k++) {
        int d = (start + k) % 4;
        int nr = wr[i] + dr[d];
        int nc = wc[i] + dc[d];
        if (abs(nr - mr) + abs(nc - mc) < abs(wr[i] - mr) + abs(wc[i] - mc) && !seen[nr][nc]) {
            wr[i] = nr;
            wc[i] = nc;
            return 1;
        }
    }
    return 0;
}

int main() {
    scanf("%d %d", &N, &M);
    scanf("%d %d %d %d", &mr, &mc, &pr, &pc);
    for (int i = 0; i < M; i++) scanf("%d %d", &wr[i], &wc[i]);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &town[r][c]);

    bfs();
    if (dist[mr][mc] == 0) {
        printf("-1\n");
        return 0;
    }

    while (true) {
        // 1. 메두사의 이동
        for (int d = 0; d < 4; d++) {
            int nr = mr + dr[d];
            int nc = mc + dc[d];
            if (inRange(nr, nc) && dist[nr][nc] == dist[mr][mc] - 1) {
                mr = nr;
                mc = nc;
                break;
            }
        }
        if (mr == pr && mc == pc) break;

        memset(cnt, 0, sizeof(cnt));
        for (int i = 0; i < M; i++) {
            if (wr[i] == mr && wc[i] == mc) gone[i] = true;
            if (!gone[i]) cnt[wr[i]][wc[i]]++;
        }

        // 2. 메두사의 시선
        int best = 0;
        int most = look(0);
        for (int d = 1; d < 4; d++) {
            int now = look(d);
            if (now > most) {
                most = now;
                best = d;
            }
        }
        int stones = look(best);

        // 3. 전사의 이동과 공격
        int steps = 0, attackers = 0;
        for (int i = 0; i < M; i++) {
            if (gone[i] || seen[wr[i]][wc[i]]) continue;
            steps += walk(i, 0);
            steps += walk(i, 2);
            if (wr[i] == mr && wc[i] == mc) {
                attackers++;
                gone[i] = true;
            }
        }
        printf("%d %d %d\n", steps, stones, attackers);
    }
    printf("0\n");
    return 0;
}

#include <cstdio>

int N, M, P, C, D;
int rr, rc;
int board[51][51];  // 산타 번호
int sr[31], sc[31];
int score[31];
int wake[31];  // 다시 움직일 수 있는 턴
bool out[31];

// 상 우 하 좌
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

bool inRange(int r, int c) {
    return r >= 1 && r <= N && c >= 1 && c <= N;
}

int getDist(int r, int c) {
    return (r - rr) * (r - rr) + (c - rc) * (c - rc);
}

int sign(int x) {
    if (x > 0) return 1;
    if (x < 0) return -1;
    return 0;
}

// id번 산타가 (r, c)에 떨어진다. 누가 있으면 (a, b) 방향으로 밀어낸다
void land(int id, int r, int c, int a, int b) {
    if (!inRange(r, c)) {
        out[id] = true;
        return;
    }
    if (board[r][c] != 0) land(board[r][c], r + a, c + b, a, b);
    board[r][c] = id;
    sr[id] = r;
    sc[id] = c;
}

void crash(int id, int power, int a, int b, int turn) {
    score[id] += power;
    wake[id] = turn + 2;
    board[sr[id]][sc[id]] = 0;
    land(id, rr + a * power, rc + b * power, a, b);
}

void moveSanta(int id, int turn) {
    int best = getDist(sr[id], sc[id]);
    int dir = -1;
    for (int d = 0; d < 4; d++) {
        int nr = sr[id] + dr[d];
        int nc = sc[id] + dc[d];
        // 가까워지는 칸은 항상 격자 안이다
        if (getDist(nr, nc) < best && board[nr][nc] == 0) {
            best = getDist(nr, nc);
            dir = d;
        }
    }
    if (dir == -1) return;

    if (best == 0) {
        crash(id, D, -dr[dir], -dc[dir], turn);
    } else {
        board[sr[id]][sc[id]] = 0;
        sr[id] += dr[dir];
        sc[id] += dc[dir];
        board[sr[id]][sc[id]] = id;
    }
}

int main() {
    scanf("%d %d %d %d %d", &N, &M, &P, &C, &D);
    scanf("%d %d", &rr, &rc);
    for (int i = 0; i < P; i++) {
        int id;
        scanf("%d", &id);
        scanf("%d %d", &sr[id], &sc[id]);
        board[sr[id]][sc[id]] = id;
    }

    for (int turn = 1; turn <= M; turn++) {
        // 가장 가까운 산타, 같으면 행과 열이 큰 쪽
        int target = 0;
        int best = 1000000;
        for (int r = 1; r <= N; r++) {
            for (int c = 1; c <= N; c++) {
                if (board[r][c] != 0 && getDist(r, c) <= best) {
                    best = getDist(r, c);
                    target = board[r][c];
                }
            }
        }
        if (target == 0) break;

        int a = sign(sr[target] - rr);
        int b = sign(sc[target] - rc);
        rr += a;
        rc += b;
        if (board[rr][rc] != 0) crash(target, C, a, b, turn);

        for (int id = 1; id <= P; id++) {
            if (!out[id] && wake[id] <= turn) moveSanta(id, turn);
        }

        for (int id = 1; id <= P; id++) {
            if (!out[id]) score[id]++;
        }
    }

    for (int id = 1; id <= P; id++) printf("%d ", score[id]);
    printf("\n");
    return 0;
}

#include <iostream>
using namespace std;

struct Santa {
    int r, c;
    int score;
    int wake;  // 이 턴부터 움직일 수 있음
    bool dead;
};

int N, M, P, C, D;
int MAP[55][55];  // 산타 번호만 저장
Santa santa[35];
int rr, rc;
int turn;
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

int getDist(int r1, int c1, int r2, int c2) {
    return (r1 - r2) * (r1 - r2) + (c1 - c2) * (c1 - c2);
}

bool isOut(int r, int c) {
    return r < 1 || r > N || c < 1 || c > N;
}

// 착지한 곳에 다른 산타가 있으면 연쇄적으로 밀기
void land(int id, int r, int c, int mr, int mc) {
    if (isOut(r, c)) {
        santa[id].dead = true;
        return;
    }
    if (MAP[r][c] != 0) land(MAP[r][c], r + mr, c + mc, mr, mc);
    MAP[r][c] = id;
    santa[id].r = r;
    santa[id].c = c;
}

void moveRudolph() {
    int target = 0;
    int minDist = 1000000;
    for (int i = 1; i <= P; i++) {
        if (santa[i].dead) continue;
        int dist = getDist(rr, rc, santa[i].r, santa[i].c);
        if (dist < minDist) {
            minDist = dist;
            target = i;
        } else if (dist == minDist) {
            if (santa[i].r > santa[target].r) target = i;
            else if (santa[i].r == santa[target].r && santa[i].c > santa[target].c) target = i;
        }
    }

    int mr = 0, mc = 0;
    if (santa[target].r > rr) mr = 1;
    else if (santa[target].r < rr) mr = -1;
    if (santa[target].c > rc) mc = 1;
    else if (santa[target].c < rc) mc = -1;
    rr += mr;
    rc += mc;

    if (MAP[rr][rc] != 0) {
        int id = MAP[rr][rc];
        MAP[rr][rc] = 0;
        santa[id].score += C;
        santa[id].wake = turn + 2;
        land(id, rr + mr * C, rc + mc * C, mr, mc);
    }
}

void moveSanta(int id) {
    int r = santa[id].r;
    int c = santa[id].c;
    int minDist = getDist(r, c, rr, rc);
    int dir = -1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (isOut(nr, nc) || MAP[nr][nc] != 0) continue;
        int dist = getDist(nr, nc, rr, rc);
        if (dist < minDist) {
            minDist = dist;
            dir = d;
        }
    }
    if (dir == -1) return;

    MAP[r][c] = 0;
    r += dr[dir];
    c += dc[dir];
    if (r == rr && c == rc) {
        santa[id].score += D;
        santa[id].wake = turn + 2;
        land(id, r - dr[dir] * D, c - dc[dir] * D, -dr[dir], -dc[dir]);
    } else {
        MAP[r][c] = id;
        santa[id].r = r;
        santa[id].c = c;
    }
}

int main() {
    cin >> N >> M >> P >> C >> D;
    cin >> rr >> rc;
    for (int i = 0; i < P; i++) {
        int id, r, c;
        cin >> id >> r >> c;
        santa[id].r = r;
        santa[id].c = c;
        MAP[r][c] = id;
    }
    // board: MAP size=N,N from=1

    for (turn = 1; turn <= M; turn++) {
        moveRudolph();
        // board: MAP when=turn==1
        // board: MAP when=turn>1 steps=2
        for (int i = 1; i <= P; i++) {
            if (santa[i].dead || santa[i].wake > turn) continue;
            moveSanta(i);
        }
        // board: MAP
        int alive = 0;
        for (int i = 1; i <= P; i++) {
            if (!santa[i].dead) {
                santa[i].score++;
                alive++;
            }
        }
        if (alive == 0) break;
    }

    for (int i = 1; i <= P; i++) cout << santa[i].score << " ";
    cout << "\n";
    return 0;
}

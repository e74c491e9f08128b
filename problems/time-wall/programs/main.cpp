#include <cstdio>
#include <queue>
using namespace std;

const int INF = 1000000000;
const int EAST = 0, WEST = 1, SOUTH = 2, NORTH = 3, TOP = 4, FLOOR = 5;

struct Pos {
    int f, r, c;
};

int N, M, F;
int R, C;  // 시간의 벽의 왼쪽 위 칸
int board[6][20][20];
int dist[6][20][20];
int closeTime[20][20];
int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};
// 옆면을 밖에서 볼 때 오른쪽, 왼쪽에 붙은 면
int rightFace[4] = {NORTH, SOUTH, EAST, WEST};
int leftFace[4] = {SOUTH, NORTH, WEST, EAST};

bool inFloor(int r, int c) {
    return r >= 0 && r < N && c >= 0 && c < N;
}

Pos getNext(Pos p, int d) {
    int r = p.r + dr[d], c = p.c + dc[d];
    int z = M - 1;
    if (p.f == FLOOR) return {FLOOR, r, c};
    if (p.f == TOP) {
        if (c == M) return {EAST, 0, z - r};
        if (c < 0) return {WEST, 0, r};
        if (r == M) return {SOUTH, 0, c};
        if (r < 0) return {NORTH, 0, z - c};
        return {TOP, r, c};
    }
    if (c == M) return {rightFace[p.f], r, 0};
    if (c < 0) return {leftFace[p.f], r, z};
    if (r < 0) {
        if (p.f == EAST) return {TOP, z - c, z};
        if (p.f == WEST) return {TOP, c, 0};
        if (p.f == SOUTH) return {TOP, z, c};
        return {TOP, 0, z - c};
    }
    if (r == M) {
        if (p.f == EAST) return {FLOOR, R + z - c, C + M};
        if (p.f == WEST) return {FLOOR, R + c, C - 1};
        if (p.f == SOUTH) return {FLOOR, R + M, C + c};
        return {FLOOR, R - 1, C + z - c};
    }
    return {p.f, r, c};
}

int bfs(Pos start) {
    queue<Pos> q;
    q.push(start);
    while (!q.empty()) {
        Pos cur = q.front();
        q.pop();
        int t = dist[cur.f][cur.r][cur.c] + 1;
        for (int d = 0; d < 4; d++) {
            Pos nx = getNext(cur, d);
            if (nx.f == FLOOR && (!inFloor(nx.r, nx.c) || closeTime[nx.r][nx.c] <= t)) continue;
            if (board[nx.f][nx.r][nx.c] == 4) return t;
            if (board[nx.f][nx.r][nx.c] != 0 || dist[nx.f][nx.r][nx.c] != 0) continue;
            dist[nx.f][nx.r][nx.c] = t;
            q.push(nx);
        }
    }
    return -1;
}

int main() {
    scanf("%d %d %d", &N, &M, &F);
    bool found = false;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            scanf("%d", &board[FLOOR][i][j]);
            closeTime[i][j] = INF;
            if (board[FLOOR][i][j] == 3 && !found) {
                found = true;
                R = i;
                C = j;
            }
        }
    }

    Pos start = {};
    for (int f = 0; f < 5; f++) {
        for (int i = 0; i < M; i++) {
            for (int j = 0; j < M; j++) {
                scanf("%d", &board[f][i][j]);
                if (board[f][i][j] == 2) start = {f, i, j};
            }
        }
    }

    // 칸마다 이상 현상으로 막히는 턴을 미리 계산
    for (int i = 0; i < F; i++) {
        int r, c, d, v;
        scanf("%d %d %d %d", &r, &c, &d, &v);
        int t = 0;
        while (inFloor(r, c) && board[FLOOR][r][c] == 0) {
            if (t < closeTime[r][c]) closeTime[r][c] = t;
            r += dr[d];
            c += dc[d];
            t += v;
        }
    }

    printf("%d\n", bfs(start));
    return 0;
}

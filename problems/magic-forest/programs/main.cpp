#include <cstring>
#include <iostream>
using namespace std;

int R, C, K;
// 숲 위의 세 줄이 0~2행, 숲은 3~R+2행
int forest[73][71];
int gr[1001], gc[1001], gd[1001];
bool visited[1001];

// 북 동 남 서
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

bool inRange(int r, int c) {
    return r <= R + 2 && c >= 1 && c <= C;
}

// 중심이 (r, c)일 때 네 팔을 놓을 수 있는지
bool canPut(int r, int c) {
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (!inRange(nr, nc) || forest[nr][nc] != 0) return false;
    }
    return true;
}

// id번 골렘에서 갈 수 있는 가장 아래 행
int dfs(int id) {
    visited[id] = true;
    int best = gr[id] - 1;
    int er = gr[id] + dr[gd[id]];
    int ec = gc[id] + dc[gd[id]];
    for (int d = 0; d < 4; d++) {
        int nr = er + dr[d];
        int nc = ec + dc[d];
        if (!inRange(nr, nc)) continue;
        int other = forest[nr][nc];
        if (other == 0 || visited[other]) continue;
        int row = dfs(other);
        if (row > best) best = row;
    }
    return best;
}

int main() {
    cin >> R >> C >> K;
    int answer = 0;
    for (int id = 1; id <= K; id++) {
        int r = 1, c, d;
        cin >> c >> d;
        while (true) {
            if (canPut(r + 1, c)) {
                r++;
            } else if (canPut(r, c - 1) && canPut(r + 1, c - 1)) {
                r++;
                c--;
                d = (d + 3) % 4;
            } else if (canPut(r, c + 1) && canPut(r + 1, c + 1)) {
                r++;
                c++;
                d = (d + 1) % 4;
            } else {
                break;
            }
        }

        // 몸이 숲 밖에 걸치면 숲을 비운다
        if (r < 4) {
            memset(forest, 0, sizeof(forest));
            continue;
        }

        gr[id] = r;
        gc[id] = c;
        gd[id] = d;
        forest[r][c] = id;
        for (int k = 0; k < 4; k++) forest[r + dr[k]][c + dc[k]] = id;

        memset(visited, 0, sizeof(visited));
        answer += dfs(id);
    }
    cout << answer << "\n";
    return 0;
}

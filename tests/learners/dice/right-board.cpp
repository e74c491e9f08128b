#include <iostream>
using namespace std;

int N, M, x, y, K;
int Map[21][21];
int dice[7]; // 1 윗면, 6 바닥
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};

void roll(int d) {
    int d1 = dice[1], d2 = dice[2], d3 = dice[3];
    int d4 = dice[4], d5 = dice[5], d6 = dice[6];
    if (d == 1) { // 동
        dice[1] = d4;
        dice[3] = d1;
        dice[6] = d3;
        dice[4] = d6;
    } else if (d == 2) { // 서
        dice[1] = d3;
        dice[4] = d1;
        dice[6] = d4;
        dice[3] = d6;
    } else if (d == 3) { // 북
        dice[1] = d5;
        dice[2] = d1;
        dice[6] = d2;
        dice[5] = d6;
    } else {
        dice[1] = d2;
        dice[5] = d1;
        dice[6] = d5;
        dice[2] = d6;
    }
}

int main() {
    cin >> N >> M >> x >> y >> K;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> Map[i][j];

    for (int i = 0; i < K; i++) {
        // board: Map size=N,M
        int d;
        cin >> d;
        int nx = x + dx[d];
        int ny = y + dy[d];
        if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
        roll(d);
        if (Map[nx][ny] == 0) {
            Map[nx][ny] = dice[6];
        } else {
            dice[6] = Map[nx][ny];
            Map[nx][ny] = 0;
        }
        x = nx;
        y = ny;
        cout << dice[1] << "\n";
    }
    // board: Map
    return 0;
}
